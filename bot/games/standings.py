"""Who is ahead: in a race, in a group, and from day to day."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from bot.storage.games import Game, Result

PODIUM_BONUS = (3, 2, 1)


class Standing(NamedTuple):
    name: str
    points: int
    wins: int


def ranked(games: Iterable[Game]) -> list[Game]:
    """The finishers, earliest first. Fewer moves break a tie."""
    finished = (game for game in games if game.scored)
    return sorted(finished, key=lambda game: (game.ended_at, game.route_length, game.id))


def league(results: Iterable[Result]) -> list[Standing]:
    """A point for each race or daily maze finished, and a bonus for a race's podium."""
    names: dict[int, str] = {}
    points: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    races: dict[str | None, list[Game]] = defaultdict(list)
    for game, kind, _ in sorted(results, key=lambda result: result.game.ended_at or 0):
        names[game.player] = game.name
        points[game.player] += 1
        if kind == "race":
            races[game.contest].append(game)
    for finishers in map(ranked, races.values()):
        wins[finishers[0].player] += 1
        for game, bonus in zip(finishers, PODIUM_BONUS, strict=False):
            points[game.player] += bonus
    table = (Standing(name, points[player], wins[player]) for player, name in names.items())
    return sorted(table, key=lambda standing: (-standing.points, -standing.wins))


def streaks(results: Iterable[Result], today: date) -> tuple[int, int]:
    """The run of days that is still alive, and the longest."""
    days = sorted(date.fromisoformat(key) for _, kind, key in results if kind == "daily")
    run_to: dict[date, int] = {}
    for day in days:
        run_to[day] = run_to.get(day - timedelta(1), 0) + 1
    alive = run_to.get(today) or run_to.get(today - timedelta(1), 0)
    return alive, max(run_to.values(), default=0)
