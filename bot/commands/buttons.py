"""The one codec for button data. What comes back from a client can be anything."""

import re

from sqlalchemy import Connection

from bot.commands.replies import Button
from bot.commands.request import Request
from bot.commands.table import COMMANDS
from bot.maze.refusal import Refusal
from bot.storage import mazes


def encode(button: Button) -> str:
    return f"{'!' * button.as_file}{button.command}:{button.subject}:{button.argument}"


def decode(db: Connection, data: str, tap: Request) -> Request:
    """Fills in what the tap asks for, or refuses it with a notice short enough for a toast."""
    parts = re.fullmatch(r"!?([a-z]+):([a-z0-9]*):([a-z0-9 ]*)", data)
    if not parts or parts[1] not in COMMANDS:
        raise Refusal("stale-button")
    name, subject, argument = parts.groups()
    allowed = COMMANDS[name].buttons
    if allowed is None or not re.fullmatch(allowed, argument):
        raise Refusal("stale-button")
    if subject and not mazes.exists(db, subject):
        raise Refusal("stale-button")
    return tap.pressing(Button("", name, subject, argument, as_file=data.startswith("!")))
