"""The one codec for button data. What comes back from a client can be anything."""

import re
from dataclasses import replace

from sqlalchemy import Connection

from bot.commands.replies import Button
from bot.commands.request import Chat, Request
from bot.commands.table import COMMANDS
from bot.games.lock import check_unlocked
from bot.maze.refusal import Refusal
from bot.storage import mazes
from bot.storage.mazes import Saved

MOST_BYTES = 64
PLACE = re.compile(r"([#^])([0-9]{1,10})$")


def encode(button: Button, chat: Chat | None = None) -> str:
    """Names the topic or thread too, which Telegram leaves out once the message is deleted."""
    data = f"{'!' * button.as_file}{button.command}:{button.subject}:{button.argument}"
    if not chat or not (chat.topic or chat.thread):
        return data
    whole = f"{data}#{chat.topic}" if chat.topic else f"{data}^{chat.thread}"
    return whole if len(whole) <= MOST_BYTES else data


def placed(data: str, chat: Chat) -> Chat:
    """Where in the chat the button was."""
    if not (place := PLACE.search(data)):
        return chat
    number = int(place[2])
    return replace(chat, topic=number) if place[1] == "#" else replace(chat, thread=number)


def decode(db: Connection, data: str, tap: Request) -> Request:
    """Fills in what the tap asks for, or refuses it with a notice short enough for a toast."""
    parts = re.fullmatch(r"!?([a-z]+):([a-z0-9]*):([a-z0-9 ]*)", PLACE.sub("", data))
    if not parts or parts[1] not in COMMANDS or tap.message is None:
        raise Refusal("stale-button")
    name, subject, argument = parts.groups()
    allowed = COMMANDS[name].buttons
    if allowed is None or not re.fullmatch(allowed, argument):
        raise Refusal("stale-button")
    request = tap.pressing(Button("", name, subject, argument, as_file=data.startswith("!")))
    (COMMANDS[name].check or _check_maze)(db, request)
    return request


def _check_maze(db: Connection, request: Request) -> None:
    if not request.subject and COMMANDS[request.command].stands_alone:
        return
    if (saved := mazes.load(db, request.subject)) is None:
        raise Refusal("stale-button")
    if COMMANDS[request.command].reveals and isinstance(saved, Saved):
        check_unlocked(db, saved.maze, request.at)
