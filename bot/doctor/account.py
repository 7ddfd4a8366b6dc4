"""Reports on the connection to Telegram, the token, and the settings made with BotFather."""

from collections.abc import Iterator

from telegram import User
from telegram.error import TelegramError
from yarl import URL

from bot.doctor import Finding
from bot.settings import Settings

REJECTED = Finding(
    "FAIL",
    "Token",
    "Telegram rejected it. Send /token to @BotFather, and copy the answer to TELEGRAM_BOT_TOKEN. "
    "Check TELEGRAM_API_URL too, if you set it.",
)


def reached(settings: Settings) -> Finding:
    return Finding("ok", "Connection", f"The Bot API answers {_route(settings)}.")


def unreached(settings: Settings, error: TelegramError) -> Finding:
    advice = (
        "Check that the proxy is running, and its kind, port and password. "
        "To go round it, put the server's name in NO_PROXY."
        if settings.proxy
        else "Check the network and TELEGRAM_API_URL. Where Telegram is blocked, set ALL_PROXY."
    )
    return Finding(
        "FAIL",
        "Connection",
        f"No Bot API answers {_route(settings)} ({error.message}). {advice} "
        "Until then the token cannot be checked.",
    )


def _route(settings: Settings) -> str:
    """Describe the connection. It shows only origins, because those contain no password."""
    way = f"through the proxy {URL(settings.proxy).origin()}" if settings.proxy else "with no proxy"
    return f"at {URL(str(settings.telegram_api_url)).origin()} {way}"


def switches(me: User) -> Iterator[Finding]:
    yield Finding("ok", "Token", f"It belongs to @{me.username}.")
    if me.supports_inline_queries:
        yield Finding("ok", "Inline mode", "It is on.")
    else:
        yield Finding(
            "note",
            "Inline mode",
            'It is off, so there is no "Send to a chat" button. '
            "Send /setinline to @BotFather, then restart the bot.",
        )
    if not me.can_join_groups:
        yield Finding(
            "note", "Groups", "Nobody can add the bot to one. Send /setjoingroups to @BotFather."
        )
    elif me.can_read_all_group_messages:
        yield Finding(
            "note",
            "Groups",
            "Privacy mode is off, so the bot is sent talk that it does not need. "
            "Send /setprivacy to @BotFather, and choose Enable.",
        )
    else:
        yield Finding("ok", "Groups", "The bot can be added to them, and privacy mode is on.")


def mini_app(me: User, settings: Settings) -> Finding:
    """Say whether Play in a group opens the page. Telegram does not tell the Mini App's URL."""
    topic, address = "Mini App", f"{settings.public_root}/"
    if me.has_main_web_app and settings.opens_in_telegram:
        opens = f"Play in a group opens it. In @BotFather, its URL must be {address}"
        return Finding("ok", topic, opens)
    if me.has_main_web_app:
        return Finding("note", topic, "It is set up, but unused until PUBLIC_URL is https://.")
    if not settings.opens_in_telegram:
        address = "an https:// address that you also set as PUBLIC_URL"
    return Finding(
        "note",
        topic,
        "It is not set up, so Play in a group leads to a private chat first. Send /mybots to "
        "@BotFather, choose the bot, Bot Settings, Configure Mini App and Enable Mini App, "
        f"and give {address} as its URL. Then restart the bot.",
    )
