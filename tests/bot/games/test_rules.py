import random
from datetime import date

import networkx as nx
import pytest

from bot.games.sight import seen_from
from bot.games.standings import league, ranked, streaks
from bot.games.typed import judge, parse_route
from bot.games.walking import Walk
from bot.maze.compass import Compass
from bot.maze.generators import Recipe, generate
from bot.maze.tilings import Direction
from bot.storage.games import Game, Result
from tests.oracle import graph_of, random_maze, sketch
from tests.players import letters

HOOK = sketch("S..#E", "##.#.", "#....", "#.###")


def test_any_taps_leave_a_trail_that_is_a_path_and_that_replays():
    rng = random.Random(1)
    for _ in range(300):
        maze = random_maze(rng, max_side=8)
        walk, graph = Walk(maze), graph_of(maze)
        for _ in range(30):
            walk.undo() if rng.random() < 0.2 else walk.run(rng.choice(list(Direction)))
            assert nx.is_simple_path(graph, walk.trail)
            assert graph.degree[walk.here] != 2 or walk.here in (maze.start, maze.exit)
        assert Walk(maze, walk.moves).trail == walk.trail


def test_fog_lifts_along_lines_of_sight_only():
    seen = {HOOK.position(square) for square in seen_from(HOOK, [HOOK.start])}
    assert seen == {(row, column) for row in (1, 2) for column in (1, 2, 3, 4)}


@pytest.mark.parametrize(
    "text",
    [
        "RRDDRRUU",
        "r2 d2 r2 u2",
        "2r,2d,2r,2u",
        "→→↓↓➡️➡️⬆️⬆️",
        "右２下２右右上上",
        "right x2 down down r r up up",
        "rr",
    ],
)
def test_a_route_is_right_however_it_is_spelled(text):
    assert judge(HOOK, parse_route(text)).arrived


@pytest.mark.parametrize("text", ["", "hello", "15 15", "r3 x", "0 1\n1 0", "r99999"])
def test_other_text_is_no_route(text):
    assert parse_route(text) is None


def test_a_route_is_right_by_squares_and_by_forks():
    for seed in range(30):
        maze = generate(Recipe(15, 15, seed))
        for by_forks in (False, True):
            assert judge(maze, parse_route(letters(maze, by_forks=by_forks))).arrived


@pytest.mark.parametrize(
    ("text", "position", "blocked"), [("RRDL", (2, 3), Compass.WEST), ("RRD", (2, 3), None)]
)
def test_a_wrong_route_is_told_where_it_ends(text, position, blocked):
    verdict = judge(sketch("S..#E", "##.#.", "#....", "#.#.#"), parse_route(text))
    assert (verdict.arrived, verdict.position, verdict.blocked) == (False, position, blocked)


def finish(player, at, moves=10, contest="r"):
    return Game(
        str(player),
        player,
        f"P{player}",
        "m",
        0,
        contest,
        route_length=moves,
        ended_at=at,
        scored=True,
    )


def test_the_earliest_wins_and_fewer_moves_break_a_tie():
    games = [finish(1, 9), finish(2, 5, moves=12), finish(3, 5, moves=11), finish(4, 20)]
    assert [game.player for game in ranked(games)] == [3, 2, 1, 4]
    results = [Result(game, "race", "") for game in games]
    results.append(Result(finish(4, 30, contest="d"), "daily", "2026-01-01"))
    assert league(results) == [("P3", 4, 1), ("P2", 3, 0), ("P1", 2, 0), ("P4", 2, 0)]


@pytest.mark.parametrize(("today", "expected"), [(6, (2, 3)), (7, (2, 3)), (8, (0, 3))])
def test_a_streak_lives_until_a_day_is_missed(today, expected):
    results = [Result(finish(1, 0), "daily", f"2026-01-0{day}") for day in (1, 2, 3, 5, 6)]
    assert streaks(results, date(2026, 1, today)) == expected
