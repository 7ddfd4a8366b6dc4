"""A maze with thin walls as the page wants it: cells that each know their looks and their ways.

Nothing about a cell refers to its place in the list, so any of them can be sent without the rest.
"""

import json
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bot.games.sight import seen_from
from bot.maze.compass import POINTS, ways_out
from bot.maze.maze import OPEN, Maze
from rendering import layout, shaped_canvas
from rendering.geometry import Geometry, Line, Woven, geometry_of

UNIT = 1000
"""Lengths travel as whole thousandths of a corridor, and angles as thousandths of a radian."""
SQUARES_A_CELL = 2
"""Describing a cell is as much work as a usual job on so many squares."""


def whole_maze(maze: Maze) -> bytes:
    """As JSON, which is slow enough to write that a worker should."""
    geometry = geometry_of(maze)
    described = {
        "size": maze.tiling.size,
        "ruled": layout.of(maze, 1).rulers,
        "wallWidth": shaped_canvas.WOVEN_WALL
        if isinstance(geometry, Woven)
        else shaped_canvas.WALL,
        "lineWidth": shaped_canvas.LINE,
        "cells": some_cells(maze, geometry, [c for c, s in enumerate(maze.solid) if s == OPEN]),
    }
    return json.dumps(described, separators=(",", ":")).encode()


def some_cells(maze: Maze, geometry: Geometry, cells: Sequence[int]) -> dict[str, Any]:
    """A column for each fact. Numbers are differences, which repeat and so compress well.

    Cells that look the same but for a turn share a shape. `to` and `points` have an entry for each
    of a shape's `moves`: the neighbour, and its point of the compass. `to` and `sight` count from
    the cell itself.
    """
    centres = maze.tiling.centres[cells]
    sides = _complex(maze.tiling.sides[cells] - centres[:, None, None])
    turns = np.angle(sides[:, 0].mean(axis=1))
    upright = np.nan_to_num(sides * np.exp(-1j * turns)[:, None, None])
    numbers: dict[tuple[bytes, int, int | None], int] = {}
    shapes: list[dict[str, Any]] = []
    shape_of = []
    for cell, turn, form in zip(cells, turns, _whole(upright.view(float)), strict=True):
        key = form.tobytes(), geometry.ports[cell], geometry.entrances.get(cell)
        if key not in numbers:
            numbers[key] = len(shapes)
            shapes.append(_shape(maze, geometry, cell, turn))
        shape_of.append(numbers[key])
    rows, columns = zip(*map(maze.position, cells), strict=True)
    x, y = _whole(centres).T
    rising = {"id": cells, "row": rows, "column": columns, "x": x, "y": y, "turn": _whole(turns)}
    return {
        **{name: np.diff(column, prepend=0).tolist() for name, column in rising.items()},
        "shapes": shapes,
        "shape": shape_of,
        "to": [[other - cell for other in maze.neighbours(cell)] for cell in cells],
        "points": [_points(maze, cell) for cell in cells],
        "sight": [_far_sight(maze, cell) for cell in cells],
    }


def _shape(maze: Maze, geometry: Geometry, cell: int, turn: float) -> dict[str, Any]:
    """Paths are x, y, x, y… from the cell's centre, before its turn.

    `lines[i][j]` crosses the cell from way i to an earlier way j, or to the centre if j is i.
    """
    centre, others = geometry.centres[cell], maze.neighbours(cell)

    def path(line: Line) -> list[int]:
        upright = _complex(np.subtract(line, centre)) * np.exp(-1j * turn)
        numbers: list[int] = _whole(upright.view(float)).tolist()
        return numbers

    outline = geometry.outline(cell)
    middles = _complex([np.add(*side) / 2 - centre for side in pairwise([*outline, outline[0]])])
    return {
        "moves": [maze.direction(cell, other) for other in others],
        "room": int(_whole(abs(middles).min())),
        "outline": path(outline),
        "floors": list(map(path, geometry.floors(cell))),
        "walls": list(map(path, geometry.walls_of(cell))),
        "lines": [
            [
                path(geometry.across(cell, [one] if other == one else [one, other])[0])
                for other in others[: index + 1]
            ]
            for index, one in enumerate(others)
        ],
    }


def _points(maze: Maze, cell: int) -> list[int]:
    points = {other: POINTS.index(point) for point, other in ways_out(maze, cell).items()}
    return [points[other] for other in maze.neighbours(cell)]


def _far_sight(maze: Maze, cell: int) -> list[int]:
    """A cell and its neighbours are always in sight, and go without saying."""
    far = seen_from(maze, [cell]) - {cell, *maze.neighbours(cell)}
    return sorted(seen - cell for seen in far)


def _complex(points: ArrayLike) -> NDArray[np.complex128]:
    pairs = np.asarray(points, float)
    numbers: NDArray[np.complex128] = pairs[..., 0] + 1j * pairs[..., 1]
    return numbers


def _whole(numbers: ArrayLike) -> NDArray[np.int64]:
    whole: NDArray[np.int64] = np.rint(np.multiply(numbers, UNIT)).astype(np.int64)
    return whole
