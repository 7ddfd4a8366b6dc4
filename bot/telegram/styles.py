"""Telegram's apps turn pairs of marks into styles and delete them. This puts them back."""

from collections.abc import Sequence

from telegram import MessageEntity

from bot.readers.text import looks_like_maze

MARKS = {"bold": "*", "italic": "_", "strikethrough": "~", "spoiler": "|"}


def as_typed(text: str, entities: Sequence[MessageEntity]) -> tuple[str, bool]:
    """The text as it was typed, and whether it is a maze that may still be damaged."""
    marks = {MARKS[entity.type] for entity in entities if entity.type in MARKS}
    return text, any(mark in text for mark in marks) and looks_like_maze(text)
