"""Telegram's checks on what a bot sends, with its own error texts."""

import re
import time
from collections import defaultdict
from html.parser import HTMLParser
from io import BytesIO

from PIL import Image

TAGS = {"b", "i", "u", "s", "a", "code", "pre", "blockquote", "tg-spoiler", "tg-time"}

# Telegram looks for these after it has decoded the HTML, everywhere but in code.
TAPPABLE = re.compile(
    r"(?<![\w/<>])/[A-Za-z0-9_]+(?:@\w+)?"  # /command
    r"|(?<!\w)(?:@[A-Za-z0-9_]{2,}|#\w+|\$[A-Z]+)"  # @mention, #hashtag, $USD
    r"|\w+://\S+|(?:[\w-]+\.)+[A-Za-z]{2,}|(?:\d+\.){3}\d+"  # tg://x, x.com, 10.0.0.1
)


class Shown(str):
    """Text as a reader sees it, which is without word joiners."""

    tappable = ()
    moments = ()
    """These Unix times are shown in each reader's own time zone."""


class Refused(Exception):
    def __init__(self, description, code=400, **parameters):
        super().__init__(description)
        self.code, self.parameters = code, parameters
        self.description = f"Bad Request: {description}" if code == 400 else description


def too_many_requests(seconds):
    return Refused(f"Too Many Requests: retry after {seconds}", 429, retry_after=seconds)


class Markup(HTMLParser):
    def __init__(self):
        super().__init__()
        self.text, self.open, self.tappable, self.moments = "", [], [], []

    def handle_starttag(self, tag, attributes):
        if tag not in TAGS:
            raise Refused(f'can\'t parse entities: Unsupported start tag "{tag}"')
        if tag == "tg-time":
            given = dict(attributes)
            if not re.fullmatch("r|w?[dD]?[tT]?", given.get("format", "")):
                raise Refused("can't parse entities: Invalid date format used")
            self.moments.append(int(given["unix"]))
        self.open.append(tag)

    def handle_endtag(self, tag):
        if not self.open or self.open.pop() != tag:
            raise Refused(f'can\'t parse entities: Unmatched end tag "{tag}"')

    def handle_data(self, data):
        self.text += data
        if not {"code", "pre"} & set(self.open):
            self.tappable += TAPPABLE.findall(data)


def shown_text(text, parse_mode, *, caption):
    tappable, moments = TAPPABLE.findall(text), []
    if parse_mode == "HTML":
        if re.search("<(?!/?[a-z])", text):
            raise Refused("can't parse entities: Unsupported start tag")
        markup = Markup()
        markup.feed(text)
        markup.close()
        if markup.open:
            raise Refused("can't parse entities: Can't find end tag")
        text, tappable, moments = markup.text, markup.tappable, markup.moments
    units = len(text.encode("utf-16-le")) // 2
    if units > (1024 if caption else 4096):
        raise Refused("message caption is too long" if caption else "message is too long")
    if not caption and not text.strip():
        raise Refused("message text is empty")
    shown = Shown(text.replace("\N{WORD JOINER}", ""))
    shown.tappable, shown.moments = tappable, moments
    return shown


def cleaned_file_name(name):
    """Telegram keeps letters, digits and most ASCII, and turns the rest into spaces."""

    def is_kept(character):
        return character not in "<>:\"/\\|?*&`'" if character.isascii() else character.isalnum()

    stem, _, ending = name.rpartition(".")
    stem = "".join(character if is_kept(character) else " " for character in stem).strip(" .")
    return f"{stem}.{ending}" if stem else ending


def check_keyboard(markup, private):
    rows = (markup or {}).get("inline_keyboard", [])
    if any(len(row) > 8 for row in rows) or sum(map(len, rows)) > 100:
        raise Refused("reply markup is too long")
    for button in (button for row in rows for button in row):
        if "callback_data" in button and not 1 <= len(button["callback_data"].encode()) <= 64:
            raise Refused("BUTTON_DATA_INVALID")
        if "web_app" in button and not private:
            raise Refused("BUTTON_TYPE_INVALID")
        if "web_app" in button and not button["web_app"]["url"].startswith("https://"):
            raise Refused(
                "inline keyboard button Web App URL is invalid: Only HTTPS links are allowed"
            )
        if "url" in button and not re.match("https?://", button["url"]):
            raise Refused("BUTTON_URL_INVALID")
        if start := re.fullmatch(r"https://t\.me/\w+\?(start\w*)=(.*)", button.get("url", "")):
            # Telegram takes any such link, but its apps would drop the parameter.
            assert re.fullmatch("[A-Za-z0-9_-]+", start[2])
            assert len(start[2]) <= (512 if start[1] == "startapp" else 64)


def check_upload(kind, data):
    if not data:
        raise Refused("file must be non-empty")
    if len(data) > 50 << 20:
        raise Refused("Request Entity Too Large", 413)
    if kind == "photo":
        if len(data) > 10 << 20:
            raise Refused(f"file of size {len(data)} bytes is too big for a photo")
        size = Image.open(BytesIO(data)).size
        if sum(size) > 10_000 or max(size) > 20 * min(size):
            raise Refused("PHOTO_INVALID_DIMENSIONS")


def check_commands(commands):
    for command in commands:
        if not re.fullmatch("[a-z0-9_]{1,32}", command["command"]):
            raise Refused("BOT_COMMAND_INVALID")
        if not 1 <= len(command["description"]) <= 256:
            raise Refused("command description must be non-empty and at most 256 long")


class FloodLimits:
    """One a second in a chat after a short burst, 20 a minute in a group, about 30 a second."""

    def __init__(self):
        self._debt = defaultdict(float)
        self._group_sends = defaultdict(list)

    def spend(self, chat):
        now = time.monotonic()
        recent = [at for at in self._group_sends[chat] if at > now - 60]
        if chat < 0 and len(recent) >= 20:
            raise too_many_requests(int(recent[0] + 61 - now))
        buckets = ((chat, 4, 1), ("everyone", 30, 1 / 30))
        if any(self._debt[key] - now > (burst - 1) * gap for key, burst, gap in buckets):
            raise too_many_requests(1)
        for key, _, gap in buckets:
            self._debt[key] = max(self._debt[key], now) + gap
        self._group_sends[chat] = [*recent, now] if chat < 0 else []
