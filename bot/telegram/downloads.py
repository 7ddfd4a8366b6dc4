"""Downloads users' files. They are kept in memory, so only a few are held at once."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary

from telegram import Bot, File
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.maze.refusal import Refusal
from bot.readers.limits import MOST_BYTES, MOST_MEGABYTES, check_bytes
from bot.telegram.retry import with_retries
from bot.telegram.wire import UnexpectedAnswer

log = logging.getLogger(__name__)

TIME_LIMIT = 120
LONGEST_SILENCE = 10
SMALL = 1 << 20
SMALL_HELD, LARGE_HELD = 20, 3

NOT_SERVED = (
    "The Bot API server serves no files. Run a self-hosted one with --local, "
    "and let the bot read its folder at the same path."
)


class Downloads:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._small, self._large = asyncio.Semaphore(SMALL_HELD), asyncio.Semaphore(LARGE_HELD)
        self._user_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def held(self, file_id: str, user: int) -> AsyncIterator[bytes]:
        async with AsyncExitStack() as reserved:
            try:
                attempt = partial(self._attempt, file_id, user, reserved)
                data = await with_retries(attempt, TIME_LIMIT)
            except (TelegramError, OSError) as error:
                raise _refusal(error) from None
            yield data

    async def _attempt(self, file_id: str, user: int, reserved: AsyncExitStack) -> bytes:
        """Download the file. Its memory is reserved only after getFile, and freed on failure."""
        file = await self._bot.get_file(file_id)
        check_bytes(size := file.file_size or MOST_BYTES)
        async with AsyncExitStack() as taken:
            await taken.enter_async_context(self._user_locks.setdefault(user, asyncio.Lock()))
            await taken.enter_async_context(self._small if size <= SMALL else self._large)
            data = await self._content(file)
            check_bytes(len(data))
            reserved.push_async_exit(taken.pop_all())
            return data

    async def _content(self, file: File) -> bytes:
        if not file.file_path:
            raise UnexpectedAnswer("getFile gave no path")
        if not file.file_path.startswith(self._bot.base_file_url):
            return await asyncio.to_thread(_from_disk, Path(file.file_path), self._bot.token)
        data = await file.download_as_bytearray(read_timeout=LONGEST_SILENCE)
        if data.startswith((b"<", b"{")) and file.file_size not in (None, len(data)):
            raise UnexpectedAnswer("a page came in place of a file")
        return bytes(data)


def _from_disk(path: Path, token: str) -> bytes:
    """Read a file that a server with `--local` keeps in a folder named after the token.

    A relay could name any path, so files outside that folder are refused.
    """
    secret = token.partition(":")[2]
    if ".." in path.parts or not any(folder.name.endswith(secret) for folder in path.parents):
        raise PermissionError("it is outside the Bot API server's folder")
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def _refusal(error: TelegramError | OSError) -> Refusal:
    if isinstance(error, BadRequest) and "too big" in error.message:
        return Refusal("file-too-large", megabytes=MOST_MEGABYTES)
    advice = NOT_SERVED if isinstance(error, InvalidToken) else ""  # This means a 404.
    cause = getattr(error, "strerror", None) or error  # The path would show the token.
    log.warning(f"A file could not be fetched (%s). {advice}".rstrip(), cause)
    return Refusal("file-gone")
