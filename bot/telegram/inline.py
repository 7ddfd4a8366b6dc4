"""Answers inline queries. They expire in seconds, so they skip the inbox.

A card that the page shares is an inline result too.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any

from telegram import (
    Bot,
    InlineQuery,
    InlineQueryResult,
    InlineQueryResultArticle,
    InlineQueryResultCachedPhoto,
    InlineQueryResultPhoto,
    InlineQueryResultsButton,
    InputTextMessageContent,
    LinkPreviewOptions,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest, TelegramError

from bot.core.context import Context, Services
from bot.core.dispatch import translator_for
from bot.core.replies import Card
from bot.core.request import Request
from bot.features.making.inline import Offer, offers
from bot.maze.refusal import Refusal
from bot.telegram.background import Tasks
from bot.telegram.calls import markup

PATIENCE = 4
"""After this many seconds without an answer from Telegram, the page shares a link instead."""


class InlineMode:
    def __init__(self, services: Services, tasks: Tasks) -> None:
        self._services, self._tasks = services, tasks
        self._newest: dict[int, tuple[InlineQuery, Request]] = {}

    def take(self, query: InlineQuery, request: Request) -> None:
        """Answer the query soon, unless the same user types a newer one first."""
        idle = request.sender.id not in self._newest
        self._newest[request.sender.id] = query, request
        if idle:
            self._tasks.start(self._answer_newest(request.sender.id))

    async def _answer_newest(self, user: int) -> None:
        answered = None
        try:
            while answered is not self._newest[user]:
                answered = self._newest[user]
                await self._answer(*answered)
        finally:
            del self._newest[user]

    async def _answer(self, query: InlineQuery, request: Request) -> None:
        say = await translator_for(self._services.db, request.sender)
        try:
            found = await offers(Context(self._services, request, say))
        except Refusal:
            found = []
        advice = (
            None if found else InlineQueryResultsButton(say("inline-help"), start_parameter="help")
        )

        # Telegram may refuse a file id or a URL, so each attempt is simpler than the last.
        by_address = [replace(offer, file_id=None) for offer in found]
        in_words = [replace(offer, picture_url="") for offer in by_address]
        with suppress(TelegramError):  # If it is too late, the next keystroke asks again.
            for attempt, _ in groupby([found, by_address, in_words]):
                with suppress(BadRequest):
                    results = [_result(offer) for offer in attempt]
                    await query.answer(results, cache_time=0, is_personal=True, button=advice)
                    return


def _result(offer: Offer) -> InlineQueryResult:
    keyboard = markup(offer.buttons)
    shown: dict[str, Any] = {
        "title": offer.title,
        "description": offer.description,
        "caption": offer.caption,
        "parse_mode": ParseMode.HTML,
        "reply_markup": keyboard,
    }
    if offer.file_id:
        return InlineQueryResultCachedPhoto(offer.code, offer.file_id, **shown)
    if url := offer.picture_url:  # Telegram Desktop hides a photo that has no size.
        return InlineQueryResultPhoto(offer.code, url, url, *offer.picture_size, **shown)
    no_preview = LinkPreviewOptions(is_disabled=True)
    content = InputTextMessageContent(offer.text, ParseMode.HTML, link_preview_options=no_preview)
    return InlineQueryResultArticle(
        offer.code, offer.title, content, keyboard, description=offer.description
    )


async def prepare_message(bot: Bot, user: int, card: Card) -> str | None:
    """Have Telegram hold the card for the user to send, and return its id. None if it will not."""
    url, keyboard = card.picture_url, markup([[card.button]])
    photo = InlineQueryResultPhoto(
        "card", url, url, *card.picture_size, caption=card.caption, reply_markup=keyboard
    )
    with suppress(TelegramError):
        prepared = await bot.save_prepared_inline_message(
            user,
            photo,
            allow_user_chats=True,
            allow_group_chats=True,
            allow_channel_chats=True,
            read_timeout=PATIENCE,
        )
        return prepared.id
    return None
