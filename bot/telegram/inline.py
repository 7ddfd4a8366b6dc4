"""Answers inline queries. They expire in seconds, so they skip the inbox."""

from contextlib import suppress

from telegram import (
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

from bot.commands.context import Context, Services
from bot.commands.dispatch import voice_for
from bot.commands.inline import Offer, offers
from bot.commands.request import Request
from bot.maze.refusal import Refusal
from bot.telegram.calls import markup
from bot.telegram.chores import Chores


class InlineMode:
    def __init__(self, services: Services, chores: Chores) -> None:
        self._services, self._chores = services, chores
        self._newest: dict[int, tuple[InlineQuery, Request]] = {}

    def take(self, query: InlineQuery, request: Request) -> None:
        """While someone types, only their newest query is worth an answer."""
        idle = request.sender.id not in self._newest
        self._newest[request.sender.id] = query, request
        if idle:
            self._chores.start(self._keep_up(request.sender.id))

    async def _keep_up(self, user: int) -> None:
        answered = None
        try:
            while answered is not self._newest[user]:
                answered = self._newest[user]
                await self._answer(*answered)
        finally:
            del self._newest[user]

    async def _answer(self, query: InlineQuery, request: Request) -> None:
        say = await voice_for(self._services.db, request.sender)
        try:
            found = await offers(Context(self._services, request, say))
        except Refusal:
            found = []
        advice = (
            None if found else InlineQueryResultsButton(say("inline-help"), start_parameter="help")
        )

        async def send(*, pictures: bool) -> None:
            results = [_result(offer, pictures=pictures) for offer in found]
            await query.answer(results, cache_time=0, is_personal=True, button=advice)

        with suppress(TelegramError):  # Too late; the next keystroke asks again.
            try:
                await send(pictures=True)
            except BadRequest:
                await send(pictures=False)


def _result(offer: Offer, *, pictures: bool) -> InlineQueryResult:
    keyboard = markup(offer.buttons)
    if pictures and (url := offer.picture_url):
        return InlineQueryResultPhoto(
            offer.code,
            url,
            url,
            title=offer.title,
            caption=offer.caption,
            reply_markup=keyboard,
            parse_mode=ParseMode.HTML,
        )
    if pictures and offer.file_id:
        return InlineQueryResultCachedPhoto(
            offer.code,
            offer.file_id,
            offer.title,
            offer.description,
            offer.caption,
            keyboard,
            parse_mode=ParseMode.HTML,
        )
    no_preview = LinkPreviewOptions(is_disabled=True)
    content = InputTextMessageContent(offer.text, ParseMode.HTML, link_preview_options=no_preview)
    return InlineQueryResultArticle(
        offer.code, offer.title, content, keyboard, description=offer.description
    )
