"""A solution that several people in a group ask for is posted once."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection

from bot.core.replies import Nod, Output, Reply
from bot.core.request import Quoted, Request
from bot.storage import chats
from bot.storage.database import Database

STILL_IN_SIGHT = 5 * 60
"""For this many seconds, a posted solution is taken to be still on people's screens."""


def was_just_posted(db: Connection, request: Request, maze: str) -> bool:
    chat, since = request.chat, request.at - STILL_IN_SIGHT
    return not chat.private and chats.replied_since(db, chat.id, _name(request, maze), since)


async def unless_repeated(
    db: Database, request: Request, outputs: Sequence[Output]
) -> Sequence[Output]:
    """Drop a solution that was just posted. It counts as posted once its last message arrives."""
    match outputs:
        case [*earlier, Reply(is_solution=True, maze=str(maze)) as last]:
            if not await db.run(was_just_posted, request, maze):
                return [*earlier, replace(last, remember_as=_name(request, maze))]
            return [Nod(request.message)] if request.message and not request.tapped else []
    return outputs


def _name(request: Request, maze: str) -> str:
    place = (request.chat.topic, request.chat.thread)
    asked = (request.command, request.argument.lower().split(), request.as_file)
    quoted = request.quoted or Quoted(0)
    # `/check` marks what comes with it, or what it replies to.
    brought = (request.attachment, quoted.text, None if quoted.from_bot else quoted.attachment)
    return (
        "solution:" + hashlib.sha256(repr((place, maze, asked, brought)).encode()).hexdigest()[:32]
    )
