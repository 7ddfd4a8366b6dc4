"""`/daily` gives everyone the same maze each UTC day, and can post it on a schedule."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta

from sqlalchemy import Connection

from bot.core.context import Context
from bot.core.jobs import making
from bot.core.locks.secrecy import SECRET_SEEDS
from bot.core.maze_options import parse_maze_options
from bot.core.replies import Output, Reply
from bot.features.contests import daily_post, days
from bot.features.contests.schedule_options import parse_schedule, zone_named
from bot.maze.refusal import Refusal
from bot.storage import contests, mazes, timers
from bot.storage.contests import Contest
from bot.storage.timers import Timer


async def daily(context: Context) -> Sequence[Output]:
    request = context.request
    if request.argument.strip():
        return await _schedule(context, parse_schedule(request.argument))
    contest = await todays(context, request.chat.id)
    if not request.chat.private:
        return [await daily_post.post(context, contest)]
    return await context.hand_over("attempt", contest.id)


async def todays(context: Context, chat: int) -> Contest:
    return await _maze_of(context, await context.db.run(days.day_in, chat, context.request.at))


async def _maze_of(context: Context, day: date) -> Contest:
    if contest := await context.db.run(contests.by_key, day.isoformat()):
        return contest
    # The seed is picked at random on the day, so reading the source gives no head start.
    wanted = parse_maze_options(f"{days.SHAPES[day.weekday()]} {days.GRADE}")
    maze_request = wanted.maze_request(seeds=SECRET_SEEDS)
    recipe, maze, _ = await context.work(maze_request.squares, making.make_unseen, maze_request)
    return await context.db.run(
        lambda db: days.open_day(db, day, mazes.save(db, maze, True, recipe))
    )


async def _schedule(context: Context, asked: str) -> list[Reply]:
    say, request, chat = context.say, context.request, context.request.chat
    if not await context.from_admin():
        raise Refusal("admins-only")

    def store(db: Connection) -> str:
        if asked != "on":
            timers.set_daily_post(db, chat.id, chat.topic, None if asked == "off" else asked)
            return say("daily-on", at=asked) if _set_next_post(db, context) else say("daily-off")
        if (at := timers.daily_post(db, chat.id, chat.topic)) is None:
            # The zone is unknown, but this is an hour at which the chat is awake.
            at = f"{datetime.fromtimestamp(request.at, UTC):%H:%M} UTC"
            timers.set_daily_post(db, chat.id, chat.topic, at)
            _set_timer(db, context, request.at)
        return f"{say('daily-on', at=at)}\n{say('daily-other-time')}"

    return [Reply(await context.db.run(store))]


async def scheduled_post(context: Context) -> list[Reply]:
    request = context.request
    if (zone := await context.db.run(_set_next_post, context)) is None:
        return []
    contest = await _maze_of(context, days.day_of_post(request.at, zone_named(zone)))
    await context.db.run(days.keep_open, contest, request.chat.id, request.at, zone)
    return [await daily_post.post(context, contest)]


def _set_next_post(db: Connection, context: Context) -> str | None:
    """Set the next post's timer and return its time zone, or None if posts are off."""
    chat = context.request.chat
    if (at := timers.daily_post(db, chat.id, chat.topic)) is None:
        return None
    hour, zone = at.split()
    now = datetime.fromtimestamp(context.request.at, zone_named(zone))
    today = datetime.combine(now.date(), time.fromisoformat(hour), now.tzinfo)
    due = today if today.timestamp() > context.request.at else today + timedelta(1)
    _set_timer(db, context, due.timestamp())
    return zone


def _set_timer(db: Connection, context: Context, due: float) -> None:
    chat = context.request.chat
    timers.set_timer(db, Timer(chat.id, chat.topic, "dailypost", "", due, context.say.language))
