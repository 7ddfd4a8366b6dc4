"""The message catalogues, in Fluent. A new language is one folder and one row.

Messages are Telegram's HTML. Button labels, notices and `about-` lines are plain text.
"""

import html
import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = {"en": "English", "zh": "简体中文"}
DEFAULT_LANGUAGE = "en"
BARE_NUMBERS = {"row", "column", "rows", "cols", "high"}
"""No thousands separator: it would turn a position into three numbers."""


def nearest_language(tag: str | None) -> str:
    """From an IETF tag such as `zh-hans`, or a POSIX one such as `zh_CN.UTF-8`."""
    code = (tag or "").lower().replace("_", "-").partition("-")[0]
    return code if code in LANGUAGES else DEFAULT_LANGUAGE


@dataclass(frozen=True)
class Translator:
    """Says messages in one language, as Telegram's HTML. Values are always text, never markup."""

    language: str

    def __call__(self, message: str, /, **values: str | int) -> str:
        bundle = _bundle(self.language)
        escaped = {
            name: html.escape(str(value), quote=False)
            if isinstance(value, str) or name in BARE_NUMBERS
            else value
            for name, value in values.items()
        }
        pattern = bundle.get_message(message).value
        assert pattern is not None
        text, errors = bundle.format_pattern(pattern, escaped)
        if errors:
            raise errors[0]
        return str(text)


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(_catalogue(language)))
    return bundle


def messages_starting(prefix: str) -> list[str]:
    return re.findall(f"(?m)^({prefix}[a-z-]+) =", _catalogue(DEFAULT_LANGUAGE))


@cache
def _catalogue(language: str) -> str:
    topics = sorted((files(__name__) / language).iterdir(), key=lambda file: file.name)
    return "\n".join(topic.read_text("utf-8") for topic in topics)
