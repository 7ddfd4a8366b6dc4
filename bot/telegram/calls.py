"""The Bot API call that carries each kind of reply."""

from datetime import timedelta
from typing import Any, Literal

from telegram import (
    Bot,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputFile,
    Message,
    ReplyParameters,
)
from telegram.constants import ParseMode

from bot.commands import buttons
from bot.commands.replies import File, Keyboard, Reply
from bot.commands.request import Chat
from rendering.data import Picture
from rendering.layout import PHOTO_SIDE

Kind = Literal["text", "photo", "animation", "document"]


def kind_of(media: Picture | File | None) -> Kind:
    if not isinstance(media, Picture):
        return "document" if media else "text"
    if media.format == "gif":
        return "animation"
    return "photo" if max(media.width, media.height) <= PHOTO_SIDE else "document"


async def send(
    bot: Bot, chat: Chat, reply: Reply, quoting: int | None, file_id: str | None = None
) -> Message:
    common: dict[str, Any] = {
        "parse_mode": ParseMode.HTML,
        "reply_markup": markup(reply.buttons),
        "message_thread_id": chat.topic or None,
        "reply_parameters": quoting and ReplyParameters(quoting, allow_sending_without_reply=True),
    }
    media = reply.media
    if media is None:
        return await bot.send_message(chat.id, reply.text, disable_web_page_preview=True, **common)
    content = file_id or InputFile(media.data, reply.file_name)
    common["caption"] = reply.text
    if isinstance(media, File) or kind_of(media) == "document":
        # Without this flag Telegram would turn a .gif file into an MP4.
        return await bot.send_document(
            chat.id, content, disable_content_type_detection=True, **common
        )
    if kind_of(media) == "photo":
        return await bot.send_photo(chat.id, content, **common)
    duration = timedelta(seconds=round(media.seconds))
    return await bot.send_animation(chat.id, content, duration, media.width, media.height, **common)


def markup(keyboard: Keyboard) -> InlineKeyboardMarkup | None:
    rows = [
        [InlineKeyboardButton(button.label, callback_data=buttons.encode(button)) for button in row]
        for row in keyboard
    ]
    return InlineKeyboardMarkup(rows) if rows else None
