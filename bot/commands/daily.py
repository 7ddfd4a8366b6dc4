"""`/daily`: one maze for everyone each UTC day, and its scheduled post."""

import re
from datetime import UTC, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from sqlalchemy import Connection

from bot.chat import options
from bot.chat.context import Context
from bot.chat.links import play_button
from bot.chat.maze_options import MazeOptions
from bot.chat.presenting import make_current, result
from bot.chat.replies import Reply
from bot.commands import play
from bot.games import contests as rules
from bot.jobs import making
from bot.maze.refusal import Refusal
from bot.storage import contests, games, mazes, timers
from bot.storage.contests import Contest
from bot.storage.games import State
from bot.storage.timers import Timer

SIDE = 25
WHEN = r"(?:at )?([01]?[0-9]|2[0-3])(?:[:.]([0-5][0-9]))?(?: ?([ap])m)?(?: (\S+))?"
OFFSET = r"(?:utc|gmt)?([-+])(0?[0-9]|1[0-4])(?::([0-5][0-9]))?"


async def daily(context: Context) -> list[Reply]:
    request = context.request
    if request.argument.strip():
        return await _schedule(context, " ".join(options.words(request.argument)))
    contest = await todays(context)
    if not request.chat.private:
        return [await _puzzle(context, contest)]
    attempt = await context.db.run(games.attempt, request.sender.id, contest.id)
    if attempt is None or attempt.state == State.PLAYING:
        return await play.enter(context, contest, None)
    saved = await context.db.run(mazes.load_grid, contest.maze)
    text = await result(context, saved, attempt) if attempt.scored else context.say("daily-gave-up")
    return [Reply(f"{text}\n\n{context.say('daily-come-back')}", maze=saved.code)]


async def todays(context: Context) -> Contest:
    day = rules.day_of(context.request.at)
    if contest := await context.db.run(contests.by_key, day.isoformat()):
        return contest
    # Drawn by lot on the day, so that reading the source gives no head start.
    commission = MazeOptions((SIDE, SIDE)).commission(seeds=rules.SECRET_SEEDS)
    recipe, maze, _ = await context.work(SIDE * SIDE, making.make_unseen, commission)
    return await context.db.run(
        lambda db: rules.open_day(db, day, mazes.save(db, maze, True, recipe))
    )


async def _puzzle(context: Context, contest: Contest) -> Reply:
    saved = await context.db.run(mazes.load_grid, contest.maze)
    await context.db.run(make_current, context.request, saved.code)
    drawn = await context.work(saved.squares, making.draw_maze, saved.maze)
    buttons = [[await play_button(context, saved.code)]]
    text = context.say("daily", day=contest.key)
    return Reply(text, drawn.picture, buttons, saved.code, is_bare_maze=True)


async def _schedule(context: Context, words: str) -> list[Reply]:
    chat, at = context.request.chat, None if words == "off" else _parse_time(words)
    if not await context.from_admin():
        raise Refusal("admins-only")

    def store(db: Connection) -> None:
        timers.set_daily_post(db, chat.id, chat.topic, at)
        _set_next_post(db, context)

    await context.db.run(store)
    return [Reply(context.say("daily-on", at=at) if at else context.say("daily-off"))]


async def scheduled_post(context: Context) -> list[Reply]:
    if not await context.db.run(_set_next_post, context):
        return []
    return [await _puzzle(context, await todays(context))]


def _set_next_post(db: Connection, context: Context) -> bool:
    """False if the post has been turned off."""
    chat = context.request.chat
    if (at := timers.daily_post(db, chat.id, chat.topic)) is None:
        return False
    hour, zone = at.split()
    now = datetime.fromtimestamp(context.request.at, _zone(zone.lower()))
    today = datetime.combine(now.date(), time.fromisoformat(hour), now.tzinfo)
    due = today if today.timestamp() > context.request.at else today + timedelta(1)
    timer = Timer(chat.id, chat.topic, "dailypost", "", due.timestamp(), context.say.language)
    timers.set_timer(db, timer)
    return True


def _parse_time(words: str) -> str:
    """As "08:30 Europe/Berlin"."""
    found = re.fullmatch(WHEN, words)
    zone = _zone(found[4] or "utc") if found else None
    if not found or not zone:
        raise Refusal("daily-how")
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    return f"{hour:02}:{found[2] or '00'} {zone}"


def _zone(name: str) -> tzinfo | None:
    if offset := re.fullmatch(OFFSET, name):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(ahead if offset[1] == "+" else -ahead)
    return UTC if name == "utc" else ZoneInfo(key) if (key := _zone_names().get(name)) else None


@cache
def _zone_names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones()}
