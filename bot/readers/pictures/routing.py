"""The cheapest path over the pixels, where a step costs more near walls and on ink."""

import math
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra

from bot.readers.pictures import masks
from bot.readers.pictures.field import LEVELS, SPECK, Field
from bot.readers.pictures.masks import Mask, Pixels, Point

SQUEEZES = (0.22, 0.12, 0)
"""The least room on either side, in corridors. A narrow opening may be only a crack in a wall."""
CENTRING = 4
UNREACHED = -1


@dataclass(frozen=True)
class Way:
    route: Pixels
    flood: Pixels
    """The cost of coming to each cell, as far out as the exit."""


def find_way(field: Field, start: Point, exit: Point) -> Way | None:
    """Over the cleanest and roomiest floor that joins the ends."""
    doorsteps = np.zeros(field.ink.shape, np.uint8)
    for end in (start, exit):
        cv2.circle(doorsteps, end, math.ceil(field.corridor / 2), (1,), cv2.FILLED)
    rooms = [_room(field, level, doorsteps > 0) for level in LEVELS]
    corridors = _local_corridors(field)
    tries = [(level, squeeze) for level in range(len(LEVELS)) for squeeze in range(len(SQUEEZES))]
    for level, squeeze in sorted(tries, key=lambda doubts: (sum(doubts), doubts[0])):
        room = rooms[level]
        wide = room > SQUEEZES[squeeze] * (corridors + 2)
        labels, _ = masks.regions(field.inside & (room > 0) & (wide | (doorsteps > 0)))
        if labels[start[::-1]] == labels[exit[::-1]] != 0:
            return _cheapest(field, labels == labels[start[::-1]], room, start, exit)
    return None


def _room(field: Field, level: int, doorsteps: Mask) -> Pixels:
    """Specks are no obstacle, and nor is faint ink at an end, such as the edge of a mark."""
    inked = (field.ink >= level) & (field.walls | ~doorsteps)
    labels, boxes = masks.regions(inked, diagonal=True)
    specks = (boxes[:, 2:4].max(axis=1) <= SPECK * field.corridor)[labels]
    return masks.clearance(~inked | specks & (field.ink < LEVELS[-2]))


def _local_corridors(field: Field) -> Pixels:
    """How broad corridors are near each pixel. Those far from a camera are narrower."""
    window = (int(4 * field.corridor) | 1,) * 2
    ridge = field.ridge.astype(np.float32)
    widths = np.minimum(2 * field.room - 0.5, field.corridor) * ridge
    local: Pixels = cv2.blur(widths, window) / np.maximum(cv2.blur(ridge, window), 1e-6)
    return local


def _cheapest(field: Field, passable: Mask, room: Pixels, start: Point, exit: Point) -> Way:
    pixels, width = np.flatnonzero(passable), passable.shape[1]
    number = np.full(passable.size, UNREACHED, np.int32)
    number[pixels] = np.arange(len(pixels))
    nearness = field.corridor / 2 / np.minimum(room[passable], field.corridor)
    toll = 1 + CENTRING * (nearness**2 + field.ink[passable] / LEVELS[1])
    steps = []
    for x, y in ((1, 0), (0, width), (1, width), (-1, width)):
        # A diagonal step needs both pixels beside it, or it would slip through a thin wall.
        here = np.flatnonzero(np.all([passable.flat[pixels + by] for by in (x, y, x + y)], axis=0))
        there = number[pixels[here] + x + y]
        steps.append(((toll[here] + toll[there]) * math.hypot(x, y / width), here, there))
    costs, *pairs = map(np.concatenate, zip(*steps, strict=True))
    first, last = (int(number[y * width + x]) for x, y in (start, exit))
    graph = coo_array((costs, pairs), shape=(len(pixels),) * 2)
    spent, came_from = dijkstra(graph, directed=False, indices=first, return_predecessors=True)
    line = [last]
    while line[-1] != first:
        line.append(came_from[line[-1]])
    flood = np.full(passable.shape, UNREACHED, np.float32)
    flood[passable] = np.where(spent <= spent[last], spent / toll.min(), UNREACHED)
    for _ in range(math.ceil(field.corridor / 3)):  # It kept clear of the walls; let it lap them.
        np.copyto(flood, masks.brightest(flood, 1), where=field.floor & (flood < 0))
    route = np.column_stack(np.divmod(pixels[line[::-1]], width)[::-1]).astype(np.int32)
    return Way(_simplified(route, room), flood)


def _simplified(line: Pixels, room: Pixels) -> Pixels:
    """Irons out the pixel steps, where there is room to."""
    cramped = np.flatnonzero(room[line[:, 1], line[:, 0]] < 2.5)
    cuts = np.unique([0, *cramped, len(line) - 1])
    stretches = (line[first : last + 1] for first, last in pairwise(cuts))
    corners = [cv2.approxPolyDP(stretch, 1.2, closed=False)[:-1, 0] for stretch in stretches]
    return np.vstack([*corners, line[-1:]])
