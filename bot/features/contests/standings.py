"""Works out who is ahead in a race or a group, and how long each player's streak is."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from statistics import fmean
from typing import NamedTuple

from sqlalchemy import Connection

from bot.features.contests.days import DAY, start_of
from bot.storage import games
from bot.storage.games import Game, Result

PODIUM_BONUS = (3, 2, 1)
STREAK_GRACE = 1.5 * DAY
"""Wins on two days in a row in the player's zone can have a whole UTC day between them."""


class Standing(NamedTuple):
    name: str
    points: int
    wins: int
    seconds: float
    """This is the player's average time."""


def ranked(games: Iterable[Game]) -> list[Game]:
    """Return the finishers, fastest first. Fewer moves break a tie."""
    finished = (game for game in games if game.scored)
    return sorted(finished, key=lambda game: (game.seconds, game.route_length, game.id))


def league(results: Iterable[Result]) -> list[Standing]:
    """Give a point for each daily maze and each race with a rival, and a bonus for a podium."""
    played: dict[int, list[Game]] = defaultdict(list)
    bonus: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    races: dict[str, list[Game]] = defaultdict(list)
    for game, contest in sorted(results, key=lambda result: result.game.ended_at or 0):
        if contest.gives_points:
            played[game.player].append(game)
            if contest.kind == "race":
                races[contest.id].append(game)
    for finishers in map(ranked, races.values()):
        wins[finishers[0].player] += 1
        for game, points in zip(finishers, PODIUM_BONUS, strict=False):
            bonus[game.player] += points
    table = (
        Standing(own[-1].name, len(own) + bonus[who], wins[who], fmean(g.seconds for g in own))
        for who, own in played.items()
    )
    return sorted(table, key=lambda row: (-row.points, -row.wins, row.seconds))


def league_of_days(
    db: Connection, chat: int, last: date, days: int, until: float
) -> list[Standing]:
    """Rank the chat over `days` daily mazes up to `last`, and `days` of races up to `until`."""
    first, since = last - timedelta(days - 1), until - days * DAY
    return league(
        Result(game, contest)
        for game, contest in games.results_in_chat(db, chat, min(since, start_of(first)))
        if (
            first <= contest.day <= last
            if contest.kind == "daily"
            else since <= contest.started_at < until
        )
    )


def streaks_by_day(results: Iterable[Result]) -> dict[date, int]:
    """Return the length of the player's streak on each day whose maze they solved."""
    solved = {
        contest.day: game.ended_at or 0 for game, contest in results if contest.kind == "daily"
    }
    streak_on: dict[date, int] = {}
    for day in sorted(solved):
        before, skipped = day - timedelta(1), day - timedelta(2)
        if (
            before not in solved
            and skipped in solved
            and solved[day] - solved[skipped] <= STREAK_GRACE
        ):
            before = skipped
        streak_on[day] = streak_on.get(before, 0) + 1
    return streak_on


def streaks(results: list[Result], now: float) -> tuple[int, int]:
    """Return the current streak, which is 0 if it can no longer go on, and the longest."""
    if not (streak_on := streaks_by_day(results)):
        return 0, 0
    day = max(streak_on)
    (last,) = (game for game, contest in results if contest.key == day.isoformat())
    next_closes = (last.closes_at or start_of(day) + DAY) + DAY
    is_alive = now < max(next_closes, (last.ended_at or 0) + STREAK_GRACE)
    return streak_on[day] if is_alive else 0, max(streak_on.values())
