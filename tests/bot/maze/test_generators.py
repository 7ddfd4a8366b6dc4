import hashlib
import random
from itertools import combinations, islice, product

import networkx as nx
import numpy as np
import pytest

from bot.maze.generators import STYLES, Recipe, carve, generate
from bot.maze.kinds import MAX_SIDE, MIN_SIDE
from bot.maze.refusal import Refusal
from tests.oracle import fewest_moves, graph_of

CORRIDOR_STYLES = [style for style in STYLES if style not in ("cave", "scatter", "terrain")]
WALLED_STYLES = [*CORRIDOR_STYLES, "cave"]
SIZES = [*product(range(5, 9), repeat=2), (10, 16), (11, 11), (5, 30), (31, 6), (20, 21)]


def mazes(style, routes=None, seeds=3):
    for index, ((rows, cols), _) in enumerate(product(SIZES, range(seeds))):
        yield generate(Recipe(rows, cols, index, style, routes))


def routes_of(maze, most=21):
    return list(islice(nx.all_simple_paths(graph_of(maze), maze.start, maze.exit), most))


def reach_of(maze):
    graph = graph_of(maze)
    return len(nx.node_connected_component(graph, maze.start)) / len(graph)


def depth_first_moves(maze):
    trail, visited = [maze.start], {maze.start}
    while trail[-1] != maze.exit:
        onward = [square for square in maze.neighbours(trail[-1]) if square not in visited]
        visited.update(onward[:1])
        trail = [*trail, onward[0]] if onward else trail[:-1]
    return len(trail) - 1


def blocks_of(maze, state):
    same = maze.matrix == state
    return np.count_nonzero(same[:-1, :-1] & same[:-1, 1:] & same[1:, :-1] & same[1:, 1:])


@pytest.mark.parametrize("style", WALLED_STYLES)
def test_the_size_is_exact_and_the_outer_wall_is_broken_only_by_the_ends(style):
    for routes, (rows, cols) in product(STYLES[style].routes, SIZES):
        maze = generate(Recipe(rows, cols, rows * cols, style, routes))
        outside = maze.matrix.copy()
        outside[1:-1, 1:-1] = 1
        assert outside.shape == (rows, cols)
        assert np.flatnonzero(outside == 0).tolist() == [maze.start, maze.exit]
        assert (maze.position(maze.start), maze.position(maze.exit)) == ((2, 1), (rows - 1, cols))


@pytest.mark.parametrize("style", CORRIDOR_STYLES)
def test_one_route_means_that_the_floor_is_a_tree(style):
    assert all(nx.is_tree(graph_of(maze)) for maze in mazes(style, "one"))


@pytest.mark.parametrize("style", CORRIDOR_STYLES)
def test_even_sizes_keep_walls_and_corridors_one_square_thick(style):
    for maze in mazes(style, "one"):
        both_even = maze.rows % 2 == maze.cols % 2 == 0
        assert blocks_of(maze, 0) == 0
        assert blocks_of(maze, 1) == both_even  # Where the tall row crosses the wide column.


@pytest.mark.parametrize("style", CORRIDOR_STYLES)
def test_the_default_is_a_connected_maze_with_three_to_twenty_routes(style):
    for maze in mazes(style):
        assert 3 <= len(routes_of(maze)) <= 20
        assert reach_of(maze) == 1


@pytest.mark.parametrize("size", list(product((5, 6, 7), repeat=2)))
def test_even_the_smallest_mazes_have_three_to_twenty_routes(size):
    assert all(3 <= len(routes_of(generate(Recipe(*size, seed)))) <= 20 for seed in range(40))


def test_routes_differ_by_more_than_the_way_round_a_pillar():
    for seed in range(10):
        routes = map(set, routes_of(generate(Recipe(25, 25, seed))))
        assert min(len(one ^ other) for one, other in combinations(routes, 2)) > 6


def test_depth_first_search_usually_misses_the_shortest_route():
    samples = [generate(Recipe(15, 15, seed)) for seed in range(40)]
    assert sum(depth_first_moves(maze) > fewest_moves(maze) for maze in samples) >= 32


@pytest.mark.parametrize("style", WALLED_STYLES)
def test_no_route_means_none(style):
    assert all(fewest_moves(maze) is None for maze in mazes(style, "none"))


@pytest.mark.parametrize("style", WALLED_STYLES)
def test_without_a_route_the_start_still_reaches_a_good_part_of_the_maze(style):
    assert all(reach_of(generate(Recipe(21, 21, seed, style, "none"))) > 0.35 for seed in range(8))


def test_random_routes_may_be_none_one_or_many():
    samples = (generate(Recipe(7, 7, seed, routes="random")) for seed in range(100))
    assert {len(routes_of(maze, most=2)) for maze in samples} == {0, 1, 2}


def test_random_routes_disturb_the_maze_with_one_route():
    before, after = (generate(Recipe(11, 11, 1, routes=kind)) for kind in ("one", "random"))
    assert 0 < np.count_nonzero(before.matrix > after.matrix) <= 20
    assert 0 < np.count_nonzero(before.matrix < after.matrix) <= 10


def test_a_cave_is_one_connected_hollow_with_room_for_many_routes():
    for maze in mazes("cave"):
        assert reach_of(maze) == 1
        assert blocks_of(maze, 0) >= 3


def test_a_random_cave_may_be_blocked_or_not():
    blocked = {fewest_moves(maze) is None for maze in mazes("cave", "random", seeds=1)}
    assert blocked == {True, False}


@pytest.mark.parametrize("size", [(MIN_SIDE, MAX_SIDE), (MAX_SIDE, MIN_SIDE + 1)])
@pytest.mark.parametrize("style", WALLED_STYLES)
def test_the_longest_and_thinnest_mazes_are_connected(style, size):
    assert reach_of(generate(Recipe(*size, 1, style))) == 1


@pytest.mark.parametrize("walls", [0, 1, 17, 28])
def test_scatter_places_exactly_the_walls_asked_for_and_two_different_ends(walls):
    samples = [generate(Recipe(5, 6, seed, "scatter", walls=walls)) for seed in range(60)]
    assert all(maze.solid.count(1) == walls and maze.start != maze.exit for maze in samples)
    assert len({(maze.start, maze.exit) for maze in samples}) > 40


def test_scatter_walls_a_quarter_of_the_floor_by_default():
    assert generate(Recipe(10, 10, 1, "scatter")).solid.count(1) == 25


@pytest.mark.parametrize("style", STYLES)
def test_replaying_the_flips_builds_the_maze_that_generate_gives(style):
    for routes, size in product([None, *STYLES[style].routes], [(5, 5), (6, 6), (12, 17)]):
        recipe = Recipe(*size, 7, style, routes)
        carving = carve(recipe)
        walls = bytearray(carving.blank)
        for square in carving.flips:
            walls[square] ^= 1
        assert carving.maze == generate(recipe)
        assert walls == carving.maze.solid


@pytest.mark.parametrize("style", ["backtracker", "prim", "huntkill", "growingtree"])
def test_growing_styles_are_seen_to_grow_from_what_is_already_dug(style):
    carving = carve(Recipe(15, 15, 3, style, "one"))
    turn = {square: index for index, square in enumerate(carving.flips)}
    for square in carving.flips[1:]:
        assert min(turn[other] for other in carving.maze.neighbours(square)) < turn[square]


def test_carving_starts_from_rock_and_division_from_an_empty_hall():
    assert set(carve(Recipe(8, 10, 1)).blank) == {1}
    assert carve(Recipe(8, 10, 1, "division")).blank.count(0) == 6 * 8


def test_global_randomness_is_left_alone():
    before = random.getstate(), np.random.get_state()[1].tolist(), np.random.get_state()[2]
    for style in STYLES:
        generate(Recipe(9, 9, 1, style))
    assert before == (
        random.getstate(),
        np.random.get_state()[1].tolist(),
        np.random.get_state()[2],
    )


def test_every_bit_of_a_long_seed_counts():
    assert len({generate(Recipe(21, 21, 1 << bit)) for bit in range(0, 128, 9)}) == 15


DIGESTS = {
    "backtracker": "6863287717e7",
    "prim": "e54b9876ac51",
    "kruskal": "abbb4fc306e2",
    "wilson": "e097ac715447",
    "eller": "7acd584fadbb",
    "huntkill": "de6629a1c024",
    "growingtree": "d8346b2f49d1",
    "sidewinder": "03e1e4ec51b3",
    "binarytree": "4dfc516baccc",
    "division": "a0fbb78c760a",
    "cave": "5fb2fc98defa",
    "scatter": "a052d2004ade",
    "terrain": "04175b51285a",
}


def digest_of(style):
    digest = hashlib.sha256()
    for routes, size in product(STYLES[style].routes or [None], [(6, 6), (21, 21), (30, 44)]):
        maze = generate(Recipe(*size, 2024, style, routes))
        digest.update(maze.solid + f"{maze.start} {maze.exit}".encode() + (maze.terrain or b""))
    return digest.hexdigest()[:12]


def test_a_seed_gives_the_maze_it_always_gave():
    # People keep seeds. If this fails, the change has replaced their mazes with others.
    assert {style: digest_of(style) for style in STYLES} == DIGESTS


@pytest.mark.parametrize(
    ("options", "message", "values"),
    [
        ({"rows": 4}, "size-out-of-range", {"rows": 4, "cols": 9, "low": 5, "high": 1001}),
        ({"cols": 1002}, "size-out-of-range", {"rows": 9, "cols": 1002, "low": 5, "high": 1001}),
        (
            {"style": "cave", "routes": "one"},
            "style-has-no-routes",
            {"style": "cave", "routes": "one"},
        ),
        (
            {"style": "scatter", "routes": "many"},
            "style-has-no-routes",
            {"style": "scatter", "routes": "many"},
        ),
        ({"walls": 0}, "style-has-no-walls", {"style": "backtracker"}),
        ({"style": "scatter", "walls": 80}, "too-many-walls", {"walls": 80, "most": 79}),
    ],
)
def test_what_cannot_be_honoured_is_refused(options, message, values):
    with pytest.raises(Refusal) as refusal:
        Recipe(**{"rows": 9, "cols": 9, "seed": 1} | options)
    assert (refusal.value.message, refusal.value.values) == (message, values)
