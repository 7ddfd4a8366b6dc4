"""Who is ahead: in a race, in a group, and from day to day."""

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
"""Two days running in the player's own zone can lie either side of a whole UTC day."""


class Standing(NamedTuple):
    name: str
    points: int
    wins: int
    seconds: float
    """The average."""


def ranked(games: Iterable[Game]) -> list[Game]:
    """The finishers, fastest first. Fewer moves break a tie."""
    finished = (game for game in games if game.scored)
    return sorted(finished, key=lambda game: (game.seconds, game.route_length, game.id))


def league(results: Iterable[Result]) -> list[Standing]:
    """A point for each daily maze or contested race finished, and a bonus for a race's podium."""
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
    """Over so many daily mazes up to the `last`, and the races of as many days before `until`."""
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


def runs(results: Iterable[Result]) -> dict[date, int]:
    """For each daily maze solved, the streak that it made."""
    solved = {
        contest.day: game.ended_at or 0 for game, contest in results if contest.kind == "daily"
    }
    run_to: dict[date, int] = {}
    for day in sorted(solved):
        before, skipped = day - timedelta(1), day - timedelta(2)
        if (
            before not in solved
            and skipped in solved
            and solved[day] - solved[skipped] <= STREAK_GRACE
        ):
            before = skipped
        run_to[day] = run_to.get(before, 0) + 1
    return run_to


def streaks(results: list[Result], now: float) -> tuple[int, int]:
    """The run of days that can still go on, and the longest."""
    if not (run_to := runs(results)):
        return 0, 0
    day = max(run_to)
    (last,) = (game for game, contest in results if contest.key == day.isoformat())
    next_closes = (last.closes_at or start_of(day) + DAY) + DAY
    is_alive = now < max(next_closes, (last.ended_at or 0) + STREAK_GRACE)
    return run_to[day] * is_alive, max(run_to.values())
