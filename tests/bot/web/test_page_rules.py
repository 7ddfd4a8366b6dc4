"""The page's stepping and steering, without gestures, against Python on the same mazes."""

import json
import math
import random

import numpy as np
import pytest

from bot.games.sight import seen_from
from bot.games.walking import Walk
from bot.jobs.describing import some_cells, whole_maze
from bot.jobs.playing import way_out
from bot.maze.compass import POINTS, bearing, ways_out
from rendering.geometry import geometry_of
from tests.bot.web.pages import made_by

MAZES = ["21 seed=1", *(f"{kind} seed=1" for kind in ("thin", "hex", "triangle", "round", "weave"))]
LOOPED = [f"{options} prim routes=many" for options in MAZES]

PRELUDE = """async ({described, batches, given}) => {
  const {BlockMaze} = await import("/static/block_maze.js");
  const {CellMaze} = await import("/static/cell_maze.js");
  const {Walk} = await import("/static/walk.js");
  const {trace, wayForKey} = await import("/static/steering.js");
  const maze = new (described.walls ? BlockMaze : CellMaze)(described);
  for (const batch of JSON.parse(batches)) maze.learn(batch);
  const walkFrom = (start) => new Walk(Object.assign(maze, {start}), "", {entered() {}, left() {}});
  given = JSON.parse(given);
  return JSON.stringify(%s);
}"""


@pytest.fixture
async def run(phone, site):
    """Evaluates JavaScript that has the `maze`, and whatever it is `given`."""
    await phone.page.goto(f"{site}/static/style.css")

    async def run(maze, script, given, batches=None):
        described = {"start": maze.start, "exit": maze.exit, "rows": maze.rows, "cols": maze.cols}
        if maze.closed is None:
            described["walls"], batches = "".join(map(str, maze.solid)), []
        elif batches is None:
            batches = [json.loads(whole_maze(maze))["cells"]]
        values = {
            "described": described,
            "batches": json.dumps(batches),
            "given": json.dumps(given),
        }
        return json.loads(await phone.page.evaluate(PRELUDE % script, values))

    return run


def floor_of(maze):
    return [cell for cell in range(maze.count) if not maze.solid[cell]]


async def test_sight_labels_and_keys_are_pythons_in_every_cell(run):
    script = """given.map((cell) => [
      [...new Set(maze.inSight(cell))].sort((a, b) => a - b),
      maze.label(cell),
      [0, 1, 2, 3, 4, 5, 6, 7].map((point) => wayForKey(walkFrom(cell), point)?.to ?? null),
    ])"""
    for maze in map(made_by, MAZES + LOOPED):
        cells = floor_of(maze)
        for cell, (seen, label, pressed) in zip(cells, await run(maze, script, cells), strict=True):
            assert (seen, tuple(label)) == (sorted(seen_from(maze, [cell])), maze.position(cell))
            for point, other in ways_out(maze, cell).items():
                assert pressed[POINTS.index(point)] == other
            for arrow in (0, 2, 4, 6):
                misses = (
                    bearing(maze, cell, n) - arrow * math.pi / 4 for n in maze.neighbours(cell)
                )
                if any(math.cos(miss) > 0.49 for miss in misses):
                    assert pressed[arrow] is not None


async def test_steps_runs_and_undo_are_pythons(run):
    script = """((walk) => {
      for (const [action, move] of given) walk[action](walk.ways.find((way) => way.move === move));
      return [walk.moves, walk.trail, new Walk(maze, walk.moves, walk.watcher).trail];
    })(walkFrom(maze.start))"""
    for maze in map(made_by, MAZES + LOOPED):
        dice, walk = random.Random(1), Walk(maze)
        actions = dice.choices(["step", "run", "undo"], [5, 10, 1], k=600)
        actions = [(action, dice.randint(1, maze.tiling.ports)) for action in actions]
        for action, digit in actions:
            walk.undo() if action == "undo" else getattr(walk, action)(digit)
        assert await run(maze, script, actions) == [walk.moves, walk.trail, walk.trail]


FOLLOW = """given.map(([start, points]) => {
  const walk = walkFrom(start);
  points.slice(1).forEach((point, index) => trace(walk, points[index], point));
  return walk.trail;
})"""


@pytest.mark.parametrize(
    ("style", "shake", "every"), [("backtracker", 0.25, 1), ("prim", 0.25, 1), ("prim", 0.1, 2)]
)
async def test_the_line_keeps_up_with_a_careless_finger(run, style, shake, every):
    """It shakes, and goes straight from door to door. With few hairpins it may skip every other."""
    dice = np.random.default_rng(1)
    for options in (f"{each} {style}" for each in MAZES):
        maze = made_by(options)
        route = list(way_out(maze, maze.start))
        centres = maze.tiling.centres[route]
        path = np.array([centres[0], *((centres[1:] + centres[:-1]) / 2)[::every], centres[-1]])
        fingers = [path + dice.uniform(-shake, shake, path.shape) for _ in range(20)]
        trails = await run(maze, FOLLOW, [(maze.start, finger.tolist()) for finger in fingers])
        assert sum(trail == route for trail in trails) >= 19, options


async def test_a_finger_that_crosses_a_wall_leaves_the_line_behind(run):
    for maze in map(made_by, MAZES[1:]):
        geometry = geometry_of(maze)
        near = {cell: {cell} for cell in geometry.cells}
        for _ in range(4):
            near = {c: cells.union(*map(maze.neighbours, cells)) for c, cells in near.items()}
        pairs = [(c, n) for c in geometry.cells for n in geometry.beside(c) if n not in near[c]]
        drags = [(one, [geometry.centres[one], geometry.centres[other]]) for one, other in pairs]
        for (one, other), trail in zip(pairs, await run(maze, FOLLOW, drags), strict=True):
            assert (trail[-1] != other, len(trail) <= 2) == (True, True), (maze.kind, one)


async def test_a_finger_goes_over_or_under_each_crossing_as_it_came(run):
    maze = made_by("weave seed=1")
    centres, routes = maze.tiling.centres, []
    for one, other in zip(*(ends.tolist() for ends in maze.links()), strict=True):
        if math.dist(centres[one], centres[other]) == 2:
            first, last = maze.neighbours(bridge := (one + other) // 2)
            routes += [one, other], [other, one], [first, bridge, last], [last, bridge, first]
    routes = [route for route in routes if route[0] != maze.exit]
    drags = [(route[0], centres[[route[0], route[-1]]].tolist()) for route in routes]
    assert len(routes) > 20
    assert await run(maze, FOLLOW, drags) == routes


async def test_a_maze_can_be_given_a_few_cells_at_a_time(run):
    maze = made_by("round seed=1")
    route, geometry = list(way_out(maze, maze.start)), geometry_of(maze)
    batches = [some_cells(maze, geometry, sorted(seen_from(maze, [cell]))) for cell in route]
    moves = "".join(map(str, map(maze.direction, route, route[1:])))
    script = "[maze.cells.size, new Walk(maze, given, {entered() {}, left() {}}).trail]"
    assert await run(maze, script, moves, batches) == [len(seen_from(maze, route)), route]
