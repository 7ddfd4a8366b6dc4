"""Lays a generated maze out on a page, as masks that have no colour yet."""

import math
from dataclasses import dataclass, replace
from random import Random

import cv2
import numpy as np

from bot.maze.generators import Recipe, generate
from bot.maze.generators.recipe import size_of
from bot.maze.maze import Maze
from bot.maze.outlines import OUTLINES
from bot.maze.tilings import NOWHERE
from rendering.geometry import Geometry
from training.surfaces import SIDE, Pixels, blank, brush

STYLES = ("backtracker", "backtracker", "prim", "kruskal", "huntkill", "growingtree")
KINDS = {"thin": 70, "round": 16, "hex": 10, "triangle": 4}
"""These are the tilings, and how often each is chosen."""
NARROWEST_PITCH, WIDEST_PITCH = 11, 58


@dataclass(frozen=True)
class End:
    place: Pixels
    outward: Pixels | None = None
    """If the end is a gap in the outer wall, this unit vector points out of the maze."""


@dataclass(frozen=True)
class Layout:
    walls: Pixels
    inside: Pixels
    """This mask covers both the walls and the floor."""
    ends: list[End]
    corridor: float
    """This is the width of the floor between two walls, in pixels."""
    centres: Pixels
    """These are the middles of the cells that one can stand on."""
    links: Pixels
    """Each of these is a pair of centres that are one move apart."""
    square: tuple[int, int] | None = None
    """A maze of blocks has this width and height of a square."""


def thin_walls(dice: Random) -> Layout:
    """Return a maze whose walls are lines, from a hair's breadth to half a cell."""
    maze = _thin_maze(dice)
    geometry = Geometry(maze)
    size = np.array(geometry.size)
    pitch = min(_extent(dice) / (max(geometry.size) + 0.5), 1.3 * WIDEST_PITCH)
    origin = _origin(dice, (size + 0.5) * pitch) + pitch / 4
    centres = maze.tiling.centres * pitch + origin

    is_solid = np.append(np.frombuffer(maze.solid, np.uint8) > 0, True)
    has_side = ~np.isnan(maze.tiling.sides[:, :, 0, 0])
    rim = np.argwhere(is_solid[maze.tiling.neighbours] & has_side & ~is_solid[:-1, None]).tolist()
    geometry.entrances, ends = {}, []
    for is_gap in _which_ends_are_gaps(dice):
        cell, port = dice.choice(rim)
        if is_gap and cell not in geometry.entrances:
            geometry.entrances[cell] = port
            door = np.array(geometry.door(cell, port)) * pitch + origin
            ends.append(End(door, (door - centres[cell]) / math.dist(door, centres[cell])))
        else:
            middle = 0 if maze.kind == "round" else dice.choice(geometry.cells)
            ends.append(End(centres[dice.choice([cell, middle])]))

    def on_page(line: list[tuple[float, float]]) -> Pixels:
        return np.rint(np.array(line) * pitch + origin).astype(np.int32)

    share = dice.choice([0, 0, 0.06, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5]) * dice.uniform(0.8, 1.1)
    share *= 0.6 if maze.kind == "triangle" else 1
    thickness = max(dice.randint(1, 2), round(share * pitch))
    walls, inside = blank(), blank()
    cv2.polylines(walls, [on_page(line) for line in geometry.walls()], False, (255,))
    is_angular = maze.kind == "thin" and dice.random() < 0.7
    walls = cv2.dilate(walls, brush(thickness, is_angular=is_angular))
    for floor in geometry.floors().unpacked():
        cv2.fillPoly(inside, [on_page(floor)], (255,))
    links = centres[np.column_stack(maze.links())]
    return Layout(walls, inside | walls, ends, pitch - thickness, centres[geometry.cells], links)


def roads(dice: Random) -> Layout:
    """Return a maze whose floor is drawn as a road, so that all the land beside it is wall."""
    layout = thin_walls(dice)
    pitch = float(np.median(np.hypot(*(layout.links[:, 0] - layout.links[:, 1]).T)))
    width = max(4, round(pitch * dice.uniform(0.3, 0.65)))
    lines = list(layout.links)
    for end in layout.ends:
        if end.outward is not None:
            lines.append(end.place + np.outer([-0.5, 0.3], end.outward) * pitch)
    road = blank()
    cv2.polylines(road, [np.rint(line).astype(np.int32) for line in lines], False, (255,))
    road = cv2.dilate(road, brush(width, is_angular=dice.random() < 0.3))
    road = cv2.medianBlur(road, width // 2 | 1)
    return replace(layout, walls=layout.inside & ~road, inside=layout.inside | road, corridor=width)


def blocks(dice: Random, *, is_text: bool = False) -> Layout:
    """Return a maze of blocks. In text, a square may be much taller than it is wide."""
    height = round(_log_uniform(dice, 12 if is_text else 8, 30 if is_text else 44))
    width = max(7, round(height * dice.choice([0.5, 0.6, 1, 1]))) if is_text else height
    extent = _extent(dice)
    rows, cols = (
        max(7, int(extent * dice.choice([1, dice.uniform(0.6, 1)]) / side) - 1 | 1)
        for side in (height, width)
    )
    style = dice.choice([*STYLES, "scatter", "scatter", "division"])
    wall_count = int(rows * cols * dice.uniform(0.15, 0.4)) if style == "scatter" else None
    routes = None if style == "scatter" else "one"
    matrix = generate(Recipe(rows, cols, dice.getrandbits(30), style, routes, wall_count)).matrix
    # The generator's outer wall is replaced by one whose gaps can be anywhere.
    has_border = is_text or dice.random() < (0.4 if style == "scatter" else 0.85)
    matrix = np.pad(matrix[1:-1, 1:-1], int(has_border), constant_values=1)
    square = np.array([width, height])
    origin = _origin(dice, matrix.shape[::-1] * square) // square * square

    ends = []
    for is_gap in _which_ends_are_gaps(dice):
        floor = np.argwhere(matrix.T == 0)
        outward = np.array(dice.choice([(1, 0), (0, 1), (-1, 0), (0, -1)]))
        outermost = floor[floor @ outward == (floor @ outward).max()]
        place = dice.choice([outermost[0], outermost[-1], dice.choice(list(outermost))])
        if is_gap and has_border and min(*place, *(matrix.shape[::-1] - place - 1)) > 0:
            place = place + outward
            matrix[place[1], place[0]] = 0
            ends.append(End(origin + (place + 0.5) * square, outward))
        else:
            place = dice.choice([place, dice.choice(list(floor))])
            ends.append(End(origin + (place + 0.5) * square))

    walls, inside = blank(), blank()
    drawn = (matrix * 255).repeat(height, axis=0).repeat(width, axis=1)
    left, top = origin.astype(int)
    window = np.s_[top : top + drawn.shape[0], left : left + drawn.shape[1]]
    walls[window], inside[window] = drawn[: SIDE - top, : SIDE - left], 255
    centres = origin + (np.argwhere(matrix.T == 0) + 0.5) * square
    return Layout(walls, inside, ends, width, centres, np.empty((0, 2, 2)), (width, height))


def _thin_maze(dice: Random) -> Maze:
    (kind,) = dice.choices(list(KINDS), list(KINDS.values()))
    across = round(0.8 * SIDE / _log_uniform(dice, 1.2 * NARROWEST_PITCH, 1.2 * WIDEST_PITCH))
    outline = None
    if kind != "round" and across > 11 and dice.random() < 0.2:
        outline = dice.choice(list(OUTLINES))
    rows, cols = size_of(kind, outline, max(3, across // 2) if kind == "round" else across)
    if kind == "thin" and not outline:
        rows = max(3, round(rows * dice.choice([1, dice.uniform(0.55, 1)])))
    style = dice.choice(STYLES)
    maze = generate(Recipe(rows, cols, dice.getrandbits(30), style, kind=kind, outline=outline))
    if dice.random() < 0.25:
        return _with_walls_removed(dice, maze)
    return maze


def _with_walls_removed(dice: Random, maze: Maze) -> Maze:
    """Open more doors, since mazes that people build by hand often have few walls."""
    assert maze.closed is not None
    closed, share = bytearray(maze.closed), dice.uniform(0.03, 0.3)
    for cell, neighbours in enumerate(maze.tiling.neighbours.tolist()):
        for port, other in enumerate(neighbours):
            if other != NOWHERE and dice.random() < share:
                closed[cell] &= ~(1 << port)
                closed[other] &= ~(1 << maze.tiling.port(other, cell))
    return replace(maze, closed=bytes(closed))


def _which_ends_are_gaps(dice: Random) -> tuple[bool, bool]:
    return dice.choice([(True, True), (True, True), (True, False), (False, False), (False, False)])


def _extent(dice: Random) -> float:
    return SIDE * dice.uniform(0.6, 0.97)


def _origin(dice: Random, size: Pixels) -> Pixels:
    return np.maximum(0, SIDE - size) * (dice.uniform(0.2, 0.8), dice.uniform(0.2, 0.8))


def _log_uniform(dice: Random, low: float, high: float) -> float:
    return math.exp(dice.uniform(math.log(low), math.log(high)))
