"""What someone asked for, in Telegram or in the terminal."""

import re
import unicodedata
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.commands.replies import Button


@dataclass(frozen=True)
class Chat:
    id: int
    topic: int = 0
    private: bool = True


@dataclass(frozen=True)
class Sender:
    id: int
    name: str = ""
    language: str | None = None


@dataclass(frozen=True)
class Request:
    key: str
    """The same each time this request is delivered."""
    chat: Chat
    sender: Sender
    command: str = ""
    """Empty for a plain message."""
    argument: str = ""
    message: int | None = None
    """The message that was sent, or the one that a tapped button sits under."""
    replying_to: int | None = None
    tapped: bool = False
    subject: str = ""
    """The code of the maze that a tapped button acts on."""
    as_file: bool = False

    def pressing(self, button: Button) -> "Request":
        asked = replace(self, command=button.command, argument=button.argument, tapped=True)
        return replace(asked, subject=button.subject, as_file=button.as_file)


class Typed(NamedTuple):
    command: str
    bot: str
    argument: str


def split_command(text: str) -> Typed:
    """`/Maze@bot 15` is ("maze", "bot", "15"). Plain text is all argument."""
    typed = re.match(r"\s*[/／](\w{1,64})(?:@(\w+))? ?", text)
    if not typed:
        return Typed("", "", text)
    command = unicodedata.normalize("NFKC", typed[1]).lower()
    return Typed(command, (typed[2] or "").lower(), text[typed.end() :])
