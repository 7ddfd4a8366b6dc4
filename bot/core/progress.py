"""Shows a progress bar during a long job, and deletes it when the job is done."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.core.context import Context
from bot.core.replies import Erasure, Reply
from bot.storage import chats

BAR = 10
GAP = 2.0
"""Edits are this many seconds apart, because they count against the chat's flood limit."""

Report = Callable[[int], None]


@asynccontextmanager
async def progress(context: Context, message: str, total: int) -> AsyncIterator[Report]:
    """Yield a function to call with the number done. `message` takes `done` and `total`."""
    request, post, name = context.request, context.services.post, f"progress:{context.request.key}"
    number, shown_at = None, time.monotonic()

    def text(done: int) -> str:
        bar = "▰" * (BAR * done // total)
        return f"{context.say(message, done=done, total=total)}\n{bar:▱<{BAR}}"

    def report(done: int) -> None:
        nonlocal shown_at
        if post and number and time.monotonic() >= shown_at + GAP:
            shown_at = time.monotonic()
            post(request, Reply(text(done), replaces=number))

    if post:
        # After a crash the request runs again, and takes up the message that it left.
        number = await context.db.run(chats.remembered_reply, request.chat.id, name)
        await post(request, Reply(text(0), replaces=number, remember_as=name))
        number = await context.db.run(chats.remembered_reply, request.chat.id, name)
    try:
        yield report
    finally:
        if post and number:
            post(request, Erasure(number))
