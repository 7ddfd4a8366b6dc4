"""Sends a file from the page to its user's chat. Unlike the outbox, it says if that failed."""

from telegram import Bot
from telegram.error import BadRequest, Forbidden, NetworkError, RetryAfter

from bot.core.replies import Reply
from bot.core.request import Chat
from bot.maze.refusal import Refusal
from bot.telegram import calls
from bot.telegram.outbox import RateLimiter


async def send_now(bot: Bot, limiter: RateLimiter | None, chat: Chat, reply: Reply) -> None:
    """Try once, because the user is waiting on the page and can try again."""
    if limiter:
        await limiter.wait_turn(chat)
    try:
        await calls.send(bot, chat, reply, quoting=None)
    except Forbidden:  # The user has blocked the bot, or has never started it.
        raise Refusal("web-may-not-write", bot=bot.username) from None
    except BadRequest as refusal:
        if "chat not found" not in refusal.message.lower():
            raise
        raise Refusal("web-may-not-write", bot=bot.username) from None
    except (NetworkError, RetryAfter):
        raise Refusal("web-not-sent") from None
