"""Turns what Telegram sends into requests, and drops what is not meant for the bot."""

from telegram import CallbackQuery, MaybeInaccessibleMessage, Message, User

from bot.commands import options
from bot.commands.request import Attachment, Chat, Quoted, Request, Sender, split_command
from bot.commands.table import TYPED
from bot.readers.text import looks_like_maze

SURELY_A_TYPO = 0.8


def from_message(key: str, message: Message, me: User) -> Request | None:
    chat, text = chat_of(message), message.text or message.caption or ""
    typed = split_command(text)
    attachment = _attachment(message)
    if (
        not (text or attachment)
        or message.is_automatic_forward
        or typed.bot not in ("", _username(me))
    ):
        return None
    if not chat.private and not typed.bot and not _is_ours(typed.command):
        return None
    return Request(
        key,
        chat,
        _sender_of(message),
        typed.command,
        typed.argument,
        message.message_id,
        _quoted(message.reply_to_message, me),
        attachment,
    )


def _quoted(message: Message | None, me: User) -> Quoted | None:
    if message is None:
        return None
    text = split_command(message.text or "").argument
    from_bot = message.from_user is not None and message.from_user.id == me.id
    kept = text if looks_like_maze(text) else ""
    return Quoted(message.message_id, from_bot, kept, _attachment(message))


def _attachment(message: Message) -> Attachment | None:
    file = message.photo[-1] if message.photo else message.document  # The last size is the largest.
    return Attachment(file.file_id, file.file_size or 0) if file else None


def from_tap(key: str, query: CallbackQuery) -> Request:
    """Who tapped, and where. The codec fills in what for."""
    sender, message = _person(query.from_user), query.message
    if message is None:
        return Request(key, Chat(sender.id), sender)
    return Request(key, chat_of(message), sender, message=message.message_id)


def chat_of(message: MaybeInaccessibleMessage) -> Chat:
    # Ordinary reply threads have a thread id too, and those are not topics.
    in_topic = isinstance(message, Message) and message.is_topic_message
    topic = message.message_thread_id if isinstance(message, Message) and in_topic else None
    return Chat(message.chat.id, topic or 0, message.chat.type == "private")


def _is_ours(command: str) -> bool:
    """In a group, a command with no bot's name on it may well be for another bot."""
    return bool(command and options.near_miss(command, TYPED, SURELY_A_TYPO))


def _sender_of(message: Message) -> Sender:
    # Anonymous admins and channels all arrive as the same few stand-in users.
    if message.sender_chat or not message.from_user:
        chat = message.sender_chat or message.chat
        return Sender(chat.id, chat.title or "")
    return _person(message.from_user)


def _person(user: User) -> Sender:
    return Sender(user.id, user.full_name, user.language_code)


def _username(me: User) -> str:
    return (me.username or "").lower()
