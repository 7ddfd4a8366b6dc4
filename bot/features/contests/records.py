"""`/top` and `/stats` show players' records, `/privacy` explains them and `/forget` erases them."""

import time

from sqlalchemy import Connection

from bot.core import options
from bot.core.context import Context
from bot.core.replies import Button, Reply
from bot.core.request import Request
from bot.features.contests import days, races, rankings, standings
from bot.features.contests.standings import Standing
from bot.language.words import phrases_for
from bot.maze.refusal import Refusal
from bot.storage import contests, fairness, games, people, timers, upkeep
from bot.storage.contests import Contest
from bot.storage.timers import Timer

PERIODS = {"today": 1, "week": 7, "month": 30, "all": None}
IN_TABLE = 30
REPLY_TIME = 5


async def top(context: Context) -> list[Reply]:
    say, request = context.say, context.request
    words = options.normalised(request.argument)
    period = phrases_for("period-").get(words) or options.optional(words, PERIODS, "/top month")
    if request.chat.private:
        raise Refusal("top-in-groups")

    def league(db: Connection) -> list[Standing]:
        chat, span = request.chat.id, PERIODS[period or "week"]
        if span is None:
            return standings.league(games.results_in_chat(db, chat, 0))
        today = days.day_in(db, chat, request.at)
        return standings.league_of_days(db, chat, today, span, time.time())

    lines = rankings.by_points(say, await context.db.run(league), IN_TABLE) or [say("top-empty")]
    return [Reply("\n".join([say(f"top-{period or 'week'}"), *lines]))]


async def stats(context: Context) -> list[Reply]:
    request = context.request
    options.none(request.argument, "/stats")
    _check_known(request)

    def figures(db: Connection) -> dict[str, int]:
        begun, solved, hints = games.totals(db, request.sender.id)
        results = games.results_of(db, request.sender.id)
        raced = [contest for _, contest in results if contest.kind == "race"]
        contested = (games.in_contest(db, race.id) for race in raced if race.gives_points)
        winners = (standings.ranked(entrants)[0] for entrants in contested)
        streak, longest = standings.streaks(results, request.at)
        return {
            "begun": begun,
            "solved": solved,
            "hints": hints,
            "races": len(raced),
            "wins": sum(winner.player == request.sender.id for winner in winners),
            "dailies": len(results) - len(raced),
            "streak": streak,
            "longest": longest,
        }

    return [Reply(context.say("stats", **await context.db.run(figures)))]


async def privacy(context: Context) -> list[Reply]:
    return [Reply(context.say("privacy"))]


async def forget(context: Context) -> list[Reply]:
    say, request, person = context.say, context.request, context.request.sender.id
    _check_known(request)
    if not options.optional(request.argument, ["yes"], "/forget"):
        confirm = Button(say("button-forget"), "forget", str(abs(person)), "yes")
        return [Reply(say("forget-confirm"), buttons=[[confirm]])]

    entered = await context.db.run(_spend_attempts, person, request.at)
    await people.forget(context.db, person)

    def follow_up(db: Connection) -> None:
        for contest, groups in entered:
            if contest.kind == "race":
                races.note_change(db, contest, request.at)
            else:
                days.note_change(db, contest, groups, request.at)
        upkeep.empty_log(db)
        # This very request names its sender, and is stored until its reply has gone.
        timers.set_timer(db, Timer(0, 0, "emptylog", "", time.time() + REPLY_TIME, None))

    await context.db.run(follow_up)
    return [Reply(say("forgotten"))]


def _spend_attempts(db: Connection, person: int, now: float) -> list[tuple[Contest, list[int]]]:
    """Mark the person's open attempts as used, so that `/forget` gives no second try.

    Return each contest with the groups in which the attempt counted.
    """
    entered = []
    for contest in contests.entered(db, person, now):
        fairness.spend_attempt(db, contest.id, person)
        attempt = games.attempt(db, person, contest.id)
        entered.append((contest, games.chats_of(db, attempt.id) if attempt else []))
    return entered


async def empty_log(context: Context) -> list[Reply]:
    await context.db.run(upkeep.empty_log)
    return []


def check_forget(_: Connection, request: Request) -> None:
    if request.subject != str(request.sender.id):
        raise Refusal("not-your-button")


def _check_known(request: Request) -> None:
    if request.is_anonymous:
        raise Refusal("anonymous")
