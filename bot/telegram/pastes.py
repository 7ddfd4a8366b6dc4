"""Telegram cuts a long paste into several messages. This puts them together again."""

import asyncio
import time
from dataclasses import replace
from statistics import mode

from telegram.constants import MessageLimit

from bot.chat.request import Request
from bot.readers.text import drawn_rows, looks_like_maze, names_exit
from bot.storage import inbox
from bot.storage.database import Database
from bot.storage.inbox import Entry

FULL = MessageLimit.MAX_TEXT_LENGTH
SHORTEST_PART = FULL // 2
"""A client that looks for a good place to cut can go back this far."""
COMMAND_ROOM = 64
SHORT_WAIT, LONG_WAIT = 1.0, 3.0
SENT_TOGETHER = 20
"""Seconds. After an outage, two pastes that were minutes apart lie side by side in the inbox."""
LOOK_EVERY = 0.1


async def whole_request(db: Database, entry: Entry) -> Request:
    request = Request.from_json(entry.request)
    if request.quoted and _is_full(request.quoted.text):
        return replace(request, maybe_cut=True)
    if request.message is None or not looks_like_maze(request.argument[:FULL]):
        return request
    part, last_message = request.argument, request.message
    torn = False
    while _may_go_on(part) and (following := await _next_part(db, entry, request, part)):
        absorbed, sequel = following
        part, last_message = sequel.argument, sequel.message or 0
        torn |= may_have_lost_floor(request.argument, part)
        request = replace(request, argument=_joined(request.argument, part))
        request = replace(request, damaged=request.damaged or sequel.damaged)
        await db.run(inbox.merge, entry.id, absorbed, request.to_json())
    if cut := _is_full(part):
        # A part that is later still would come right after the bot's question about this one.
        expected = f"late part:{request.chat.id}:{last_message + 2}"
        await db.run(inbox.first_sight, expected, request.sender.id)
    late = await db.run(inbox.has_seen, f"late part:{request.chat.id}:{request.message}")
    return replace(request, maybe_cut=cut or late or torn)


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _may_go_on(part: str) -> bool:
    return _units(part) >= SHORTEST_PART and not names_exit(part)


def _is_full(part: str) -> bool:
    """No further row would have fitted."""
    if not _may_go_on(part):
        return False
    lines = part.splitlines()
    row = max(map(_units, lines)) if len(lines) > 1 else 0
    return _units(part) + row + COMMAND_ROOM >= FULL


async def _next_part(
    db: Database, entry: Entry, request: Request, part: str
) -> tuple[int, Request] | None:
    deadline = time.monotonic() + (LONG_WAIT if _is_full(part) else SHORT_WAIT)
    while not (
        found := await db.run(inbox.next_from, request.chat.id, request.sender.id, entry.id)
    ):
        if time.monotonic() > deadline:
            return None
        await asyncio.sleep(LOOK_EVERY)
    sequel = Request.from_json(found.request)
    separate = sequel.command or sequel.attachment or sequel.at - request.at > SENT_TOGETHER
    return None if separate else (found.id, sequel)


def may_have_lost_floor(text: str, part: str) -> bool:
    """Where a space is floor, the lengths must show that none was trimmed at the cut."""
    rows = [row.text for row in drawn_rows(text)]
    if not any(" " in row for row in rows) or any("." in row for row in rows):
        return False
    width = max(map(len, rows))
    tail, head = len(text.rpartition("\n")[2]), len(part.partition("\n")[0])
    is_even = all(len(row) == width for row in rows[:-1])
    return not (tail == head == width or (is_even and tail + head <= width))


def _joined(text: str, part: str) -> str:
    """The cut fell between two rows or inside one, and the white space at it was trimmed."""
    *rows, tail = text.split("\n")
    head, width = part.partition("\n")[0], mode(map(len, rows)) if rows else 0
    if rows and len(tail) + len(head) > width:
        return f"{text}\n{part}"
    return text + " " * (width - len(tail) - len(head)) + part
