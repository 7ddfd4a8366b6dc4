"""What commands need to ask of Telegram."""

import asyncio
from functools import partial

from telegram import Bot, ChatMember
from telegram.error import BadRequest, InvalidToken, TelegramError

from bot.maze.refusal import Refusal
from bot.readers.limits import MOST_MEGABYTES, check_bytes
from bot.telegram.patience import patiently

TIME_LIMIT = 120


async def download(bot: Bot, file_id: str) -> bytes:
    """An attachment stays in memory, and is never written to disk."""

    async def fetch() -> bytes:
        file = await bot.get_file(file_id)
        check_bytes(file.file_size or 0)
        return bytes(await file.download_as_bytearray())

    try:
        async with asyncio.timeout(TIME_LIMIT):
            return await patiently(fetch)
    except (BadRequest, InvalidToken, TimeoutError) as error:  # A 404 arrives as InvalidToken.
        if "too big" in str(error):
            raise Refusal("file-too-large", megabytes=MOST_MEGABYTES) from None
        raise Refusal("file-gone") from None


async def is_admin(bot: Bot, chat: int, user: int) -> bool:
    try:
        member = await patiently(partial(bot.get_chat_member, chat, user))
    except TelegramError:  # A channel is no member at all.
        return False
    return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
