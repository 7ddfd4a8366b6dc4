"""Identifies a visitor: a Telegram user with signed `initData`, or a guest with a random key."""

import hashlib
import hmac
import ipaddress
import json
import re
import time
from urllib.parse import parse_qsl, unquote_plus

from aiohttp import web

from bot.core.api import Visitor
from bot.core.request import Sender
from bot.maze.refusal import Refusal
from bot.storage.games import FIRST_GUEST

LONGEST_SESSION = 24 * 60 * 60
"""A session lasts as long as the longest race."""
IPV6_PREFIX = 56
"""A home commonly gets every IPv6 address that begins with the same 56 bits."""


def identify(request: web.Request, token: str | None) -> Visitor:
    scheme, _, credentials = request.headers.get("Authorization", "").partition(" ")
    if scheme == "tma" and token:
        sender = verified(credentials, token, time.time())
        return Visitor(sender, _address(request))
    if scheme == "guest" and re.fullmatch("[0-9a-f]{32}", credentials):
        sender = Sender(_guest_id(credentials), language=_browser_language(request))
        return Visitor(sender, _address(request))
    raise Refusal("web-not-signed")


def picture_fetcher(request: web.Request) -> Visitor:
    """Telegram fetches all inline pictures from a few addresses, so each picture is a guest."""
    address = _address(request)
    return Visitor(Sender(_guest_id(f"{address} {request.path}")), address)


def claimed_language(request: web.Request) -> str:
    """Guess the language for a refusal to an unknown visitor. The guess is not verified."""
    init_data = unquote_plus(request.headers.get("Authorization", ""))
    telegram = re.search(r'"language_code": ?"([\w-]+)"', init_data)
    last_spoken = request.headers.get("X-Language")
    return last_spoken or (telegram[1] if telegram else _browser_language(request))


def _browser_language(request: web.Request) -> str:
    return request.headers.get("Accept-Language", "").partition(",")[0]


def verified(init_data: str, token: str, now: float) -> Sender:
    """Check Telegram's signature and return the user.

    See core.telegram.org/bots/webapps, "Validating data received via the Mini App".
    """
    pairs = parse_qsl(init_data, keep_blank_values=True)
    signed = "\n".join(f"{name}={value}" for name, value in sorted(pairs) if name != "hash")
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    expected = hmac.new(secret, signed.encode(errors="replace"), "sha256").hexdigest()
    fields = dict(pairs)
    given = fields.get("hash", "")
    if not (given.isascii() and hmac.compare_digest(given, expected) and "user" in fields):
        raise Refusal("web-not-signed")
    if now - int(fields.get("auth_date", 0)) > LONGEST_SESSION:
        raise Refusal("web-expired")
    user = json.loads(fields["user"])
    name = " ".join(filter(None, [user.get("first_name"), user.get("last_name")]))
    name = name.encode(errors="replace").decode().replace("\0", "")  # Databases refuse these.
    return Sender(user["id"], name, user.get("language_code"))


def _address(request: web.Request) -> int:
    address = request.remote or "127.0.0.1"
    # We trust the header only from a private address, and only the entry that our proxy added.
    if ipaddress.ip_address(address).is_private:
        address = request.headers.get("X-Forwarded-For", address).rpartition(",")[2].strip()
    return _guest_id(f"address {_network(address)}")


def _network(address: str) -> str:
    """Return one name for all the addresses that a single subscriber can choose from."""
    try:
        long_address = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    network = ipaddress.IPv6Network((int(long_address), IPV6_PREFIX), strict=False)
    return str(long_address.ipv4_mapped or network)


def _guest_id(key: str) -> int:
    return FIRST_GUEST - int.from_bytes(hashlib.sha256(key.encode(errors="replace")).digest()[:7])
