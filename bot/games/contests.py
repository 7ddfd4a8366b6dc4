"""Races and the daily maze: when they begin and end."""

import time
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import Connection

from bot.games.lock import fingerprint
from bot.storage import contests, timers
from bot.storage.contests import Contest
from bot.storage.mazes import Saved, new_code
from bot.storage.timers import Timer

SECRET_SEEDS = 10**18
SCOREBOARD_GAP = 5.0
"""Twelve edits a minute leave room in a group's budget of twenty messages."""
LAST_CALL = 2.0
"""The podium waits this long for answers that were sent in time."""


def start_race(
    db: Connection,
    key: str,
    saved: Saved,
    minutes: int,
    chat: int,
    topic: int,
    starter: int,
    language: str,
) -> Contest:
    now = time.time()
    puzzle = (saved.code, fingerprint(saved.maze))
    race = Contest(
        new_code(), "race", key, *puzzle, now, now + 60 * minutes, chat, topic, starter, language
    )
    contests.add(db, race)
    timers.set_timer(db, _timer(race, "deadline", race.closes_at + LAST_CALL))
    return race


def end_race(db: Connection, race: str, key: str, now: float) -> Contest | None:
    """None if another request has already ended it."""
    contest = contests.load(db, race, hold=True)
    if contest is None or contest.ended_by not in (None, key):
        return None
    contests.change(db, race, closes_at=min(contest.closes_at, now), ended_by=key)
    return contests.load(db, race)


def in_time(db: Connection, chat: int, player: int, earliest: float, latest: float) -> float:
    """When to take an answer as sent. If it may have beaten a race's deadline, it just did."""
    deadline = contests.race_closing(db, chat, player, earliest, latest)
    # The remainder keeps a player's taps apart, as the winning one is known by its time.
    return latest if deadline is None else deadline - 0.1 + latest % 0.09


def invitation_to(db: Connection, maze: str, chat: int, now: float) -> str | None:
    """A race can be entered only from its own chat, so no name turns up in a stranger's group."""
    contest = contests.open_on(db, maze, now)
    return (
        contests.invite(db, contest.id, chat) if contest and contest.chat in (None, chat) else None
    )


def announce_soon(db: Connection, race: Contest, now: float) -> None:
    timers.set_timer(db, _timer(race, "scoreboard", max(now, race.shown_at + SCOREBOARD_GAP)))


def _timer(race: Contest, command: str, due: float) -> Timer:
    assert race.chat is not None
    return Timer(race.chat, race.topic, command, race.id, due, race.language)


def day_of(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()


def open_day(db: Connection, day: date, saved: Saved) -> Contest:
    """Whoever asks first makes the day's maze, and everyone else gets that one."""
    begins, ends = (
        datetime(d.year, d.month, d.day, tzinfo=UTC).timestamp() for d in (day, day + timedelta(1))
    )
    daily = Contest(
        new_code(), "daily", day.isoformat(), saved.code, fingerprint(saved.maze), begins, ends
    )
    contests.add(db, daily)
    return contests.by_key(db, daily.key) or daily
