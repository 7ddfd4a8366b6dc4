"""Every reply leaves through here: in order within its chat, at a pace that Telegram accepts."""

import asyncio
import logging
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from telegram.error import InvalidToken, TelegramError

from bot.chat.dispatch import translator_for
from bot.chat.replies import Erasure, Nod, Output, Reply
from bot.chat.request import Request
from bot.storage.claims import ClaimLost
from bot.storage.database import Database
from bot.telegram.pace import Pace
from bot.telegram.retry import is_passing, with_retries
from bot.telegram.sender import MaybeSent, ReplySender
from bot.telegram.tasks import Tasks
from bot.telegram.wire import TooLarge

log = logging.getLogger(__name__)

MOST_STRIKES, MOST_STRIKES_IF_TOO_LARGE = 20, 3
"""Twenty take about two minutes."""

Receipt = asyncio.Future[bool]
"""True once Telegram has the reply or will never take it. False if the chat is no longer ours."""


@dataclass
class Parcel:
    request: Request
    reply: Reply
    waiting: list[Receipt]
    """One for each edit that has been folded into this one."""
    strikes: int = 0
    """Failures in a row, while the chat could be reached."""


class Outbox:
    def __init__(self, sender: ReplySender, db: Database, tasks: Tasks, pace: Pace | None) -> None:
        self._sender, self._db, self._tasks, self._pace = sender, db, tasks, pace
        self._queues: dict[int, deque[Parcel]] = {}

    def post(self, request: Request, output: Output) -> Receipt:
        chat = request.chat
        if not isinstance(output, Reply):  # It is no message, so it need not wait its turn.
            return self._tasks.start(self._act(request, output))
        done: Receipt = asyncio.get_running_loop().create_future()
        if chat.id not in self._queues:
            self._queues[chat.id] = deque()
            self._tasks.start(self._drain(chat.id))
        queue = self._queues[chat.id]
        same_message = (p for p in queue if output.replaces and p.reply.replaces == output.replaces)
        if parcel := next(same_message, None):
            parcel.reply = output
            parcel.waiting.append(done)
        else:
            queue.append(Parcel(request, output, [done]))
        return done

    async def _act(self, request: Request, action: Erasure | Nod) -> bool:
        act = self._sender.erase if isinstance(action, Erasure) else self._sender.nod
        await act(request.chat, action.message)
        return True

    async def _drain(self, chat: int) -> None:
        queue = self._queues[chat]
        try:
            while queue:
                parcel = queue[0]
                try:
                    settled, ours = await self._send(parcel), True
                except ClaimLost:
                    settled, ours = list(parcel.waiting), False
                for done in settled:
                    parcel.waiting.remove(done)
                    if not done.cancelled():
                        done.set_result(ours)
                # An edit that came during the call takes its turn again, behind the others.
                queue.rotate(-1) if parcel.waiting else queue.popleft()
        finally:
            del self._queues[chat]

    async def _send(self, parcel: Parcel) -> list[Receipt]:
        """Returns the receipts that it has settled."""
        for problem in (f"The reply to /{parcel.request.command}", "The apology"):
            try:
                return await self._send_once(parcel)
            except ClaimLost:
                raise
            except Exception:
                log.exception("%s could not be sent", problem)
            parcel.reply = Reply((await translator_for(self._db, parcel.request.sender))("apology"))
        return list(parcel.waiting)

    async def _send_once(self, parcel: Parcel) -> list[Receipt]:
        """Send the reply. If it may or may not have arrived, say so instead of repeating it."""
        try:
            return await self._keep_trying(parcel)
        except MaybeSent as doubt:
            log.warning("Telegram did not confirm the reply to /%s", parcel.request.command)
            settled, notes = list(parcel.waiting), doubt.notes
        for note in notes:
            await self._sender.wait_until_reachable(parcel.request.chat)
            with suppress(MaybeSent):
                await self._keep_trying(Parcel(parcel.request, note, []))
                break
        return settled

    async def _keep_trying(self, parcel: Parcel) -> list[Receipt]:
        return await with_retries(partial(self._attempt, parcel), passes=_is_worth_waiting)

    async def _attempt(self, parcel: Parcel) -> list[Receipt]:
        chat = parcel.request.chat
        if self._pace:
            await self._pace.wait_turn(chat)
        await self._db.claims.confirm(chat.id)
        # Only now, so that the newest edit is the one sent.
        covered, reply = list(parcel.waiting), parcel.reply
        try:
            await self._sender.deliver(parcel.request, reply)
        except TelegramError as error:
            if not is_passing(error) or not await self._is_hopeless(parcel, error):
                raise
            await self._sender.salvage(parcel.request, reply)
            log.warning("A reply went in a plainer form, as it kept failing (%s)", error)
        parcel.strikes = 0
        return covered

    async def _is_hopeless(self, parcel: Parcel, error: TelegramError) -> bool:
        """An outage is waited out, but a reply that alone fails must not block its chat."""
        parcel.strikes += 1
        if isinstance(error, TooLarge):
            return parcel.strikes >= MOST_STRIKES_IF_TOO_LARGE
        if parcel.strikes > 1 and not await self._sender.can_reach(parcel.request.chat):
            parcel.strikes = 0
        return parcel.strikes >= MOST_STRIKES


def _is_worth_waiting(error: TelegramError) -> bool:
    """If the token has been revoked, the reply is for the bot that starts with the new one."""
    return is_passing(error) or isinstance(error, InvalidToken)
