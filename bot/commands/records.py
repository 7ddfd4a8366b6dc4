"""`/top`, `/stats`, `/privacy` and `/forget`."""

import time

from sqlalchemy import Connection

from bot.chat import options
from bot.chat.context import Context
from bot.chat.replies import Button, Reply
from bot.chat.request import Request
from bot.games import contests as rules
from bot.games import standings
from bot.language import phrases
from bot.maze.refusal import Refusal
from bot.storage import contests, games, people, timers, upkeep
from bot.storage.timers import Timer

DAY = 24 * 60 * 60
PERIODS = {"week": 7 * DAY, "month": 30 * DAY, "all": None}
IN_TABLE = 30
REPLY_TIME = 5


async def top(context: Context) -> list[Reply]:
    say, request = context.say, context.request
    period = options.optional(request.argument, PERIODS, "/top month") or "week"
    if request.chat.private:
        raise Refusal("top-in-groups")
    since = request.at - (PERIODS[period] or request.at)
    table = standings.league(await context.db.run(games.results_in_chat, request.chat.id, since))
    lines = [
        f"{phrases.place(place)} {phrases.name(row.name)} — "
        + say("top-points", points=row.points, wins=row.wins)
        for place, row in enumerate(table[:IN_TABLE], 1)
    ]
    return [Reply("\n".join([say(f"top-{period}"), *(lines or [say("top-empty")])]))]


async def stats(context: Context) -> list[Reply]:
    request = context.request
    options.none(request.argument, "/stats")
    _check_known(request)

    def figures(db: Connection) -> dict[str, int]:
        begun, solved, hints = games.totals(db, request.sender.id)
        results = games.results_of(db, request.sender.id)
        races = [game for game, kind, _ in results if kind == "race"]
        winners = (standings.ranked(games.in_contest(db, game.contest or ""))[0] for game in races)
        streak, longest = standings.streaks(results, rules.day_of(request.at))
        return {
            "begun": begun,
            "solved": solved,
            "hints": hints,
            "races": len(races),
            "wins": sum(winner.player == request.sender.id for winner in winners),
            "dailies": len(results) - len(races),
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

    races = await context.db.run(contests.races_entered, person, request.at)
    await people.forget(context.db, person)

    def follow_up(db: Connection) -> None:
        for race in races:
            rules.announce_soon(db, race, request.at)
        upkeep.empty_log(db)
        # This very request names its sender, and is stored until its reply has gone.
        timers.set_timer(db, Timer(0, 0, "emptylog", "", time.time() + REPLY_TIME, None))

    await context.db.run(follow_up)
    return [Reply(say("forgotten"))]


async def empty_log(context: Context) -> list[Reply]:
    await context.db.run(upkeep.empty_log)
    return []


def check_forget(_: Connection, request: Request) -> None:
    if request.subject != str(request.sender.id):
        raise Refusal("not-your-button")


def _check_known(request: Request) -> None:
    if request.is_anonymous:
        raise Refusal("anonymous")
