"""Pictures of every tiling, decoded and held against the maze."""

import re
from io import BytesIO
from itertools import pairwise
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from scipy.ndimage import binary_dilation, label

from bot.maze.generators import carve, generate
from bot.maze.solvers import SOLVERS
from bot.maze.tilings import TILINGS
from rendering import theme
from rendering.data import Step
from rendering.geometry import geometry_of, joined
from rendering.paper.svg import maze_svg
from rendering.raster import canvas_for, sizing
from rendering.raster.gif import portions
from rendering.scenes.carving import carving_film
from rendering.scenes.searches import Replay, search_film, search_still
from rendering.scenes.stills import maze_still
from tests.bot.maze.test_tilings import recipe


def decoded(picture, frame=-1):
    image = Image.open(BytesIO(picture.data))
    image.seek(frame % getattr(image, "n_frames", 1))
    return np.asarray(image.convert("RGB")).astype(int)


def like(pixels, colour):
    return abs(pixels - colour).max(axis=2) < 20


def spot(page, point):
    return int(page.top + point[1] * page.cell), int(page.left + point[0] * page.cell)


@pytest.mark.parametrize("kind", TILINGS)
@pytest.mark.parametrize(
    ("draw", "fit", "solver", "colour"),
    [
        (search_still, sizing.for_still, "bfs", theme.FOUND_ROUTE),
        (search_film, sizing.for_film, "dfs", theme.WALKED_ROUTE),
    ],
)
def test_a_route_crosses_no_wall_and_breaks_only_at_tunnels(kind, draw, fit, solver, colour):
    maze = generate(recipe(kind, 9, routes="many"))
    trace = SOLVERS[solver](maze)
    pixels, page = decoded(draw(maze, trace)), fit(maze)
    line, tiling = like(pixels, colour), maze.tiling
    tunnels = sum(b not in tiling.touching[a] for a, b in pairwise(trace.route))
    pieces, _ = label(line)
    assert np.count_nonzero(np.bincount(pieces[line]) > 20) == 1 + tunnels
    for cell in set(range(maze.count)) - set(trace.route):
        assert not line[spot(page, tiling.centres[cell])]
    for wall in geometry_of(maze).walls():
        assert not any(line[spot(page, np.mean(part, axis=0))] for part in pairwise(wall))


@pytest.mark.parametrize("kind", TILINGS)
def test_an_erased_line_leaves_no_specks(kind):
    maze = generate(recipe(kind, 17))
    trace = SOLVERS["dfs"](maze)

    def line_after(frames):
        canvas = canvas_for(maze, sizing.of(maze, 22))
        replay = Replay(canvas, trace)
        for portion in portions(len(trace.steps), frames):
            replay.steps(portion)
            canvas.paint()
        pixels = decoded(canvas.sheet.png())
        return pixels[..., 0] - pixels[..., 1] > 60  # This finds the pale edges of red, too.

    stepwise, at_once = line_after(len(trace.steps) // 5), line_after(1)
    assert Step.RETREAT in trace.steps
    assert not (stepwise & ~binary_dilation(at_once)).any()
    assert not (at_once & ~binary_dilation(stepwise, iterations=2)).any()


@pytest.mark.parametrize("kind", [kind for kind in TILINGS if kind != "weave"])
def test_a_side_is_drawn_just_where_it_is_closed(kind):
    maze = generate(recipe(kind, 8, routes="many"))
    walls, page = like(decoded(maze_still(maze)), theme.WALL), sizing.for_still(maze)
    geometry = geometry_of(maze)
    for cell in range(maze.count):
        for port, other in enumerate(maze.tiling.neighbours[cell].tolist()):
            if other >= 0 and {cell, other}.isdisjoint((maze.start, maze.exit)):
                is_drawn = walls[spot(page, geometry.door(cell, port))]
                assert is_drawn == (other not in maze.neighbours(cell))


@pytest.mark.parametrize(
    "made", [*(recipe(kind, 7) for kind in TILINGS), recipe("thin", 7, style="division")], ids=str
)
def test_building_ends_on_the_picture_that_it_began_with(made):
    carving = carve(made)
    film = carving_film(carving.maze, carving.flips)
    first, middle, last = (like(decoded(film, frame), theme.WALL) for frame in (0, 12, -1))
    assert (first != last).sum() < first.sum() / 20 < (first != middle).sum()


@pytest.mark.parametrize("kind", TILINGS)
def test_joining_walls_keeps_their_length_in_far_fewer_paths(kind):
    def length(lines):
        return sum(np.hypot(*np.diff(line, axis=0).T).sum() for line in lines)

    walls = geometry_of(generate(recipe(kind, 10))).walls()
    assert length(joined(walls)) == pytest.approx(length(walls), rel=1e-4)
    assert len(joined(walls)) < len(walls) / 3


def test_the_svg_of_blocks_fills_exactly_the_walls():
    maze = generate(recipe("blocks", 12, style="scatter"))
    root = ElementTree.fromstring(maze_svg(maze))
    rings = [
        np.array(re.findall(r"[\d.]+", d), float).reshape(-1, 2)
        for d in root[0][0].get("d").split("M")[1:]
    ]
    crossings = np.zeros((12, 12), int)
    for ring in rings:
        for (x0, y0), (x1, y1) in pairwise(((ring - 10) / 8).astype(int)):
            crossings[min(y0, y1) : max(y0, y1), x0:] += x0 == x1
    assert (root.get("width"), (crossings % 2).tolist()) == ("116mm", maze.matrix.tolist())
