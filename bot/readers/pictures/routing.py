"""Finds a way through pixels: a flood for which way to go, then a line down the middle."""

import heapq
import math
from dataclasses import dataclass

import cv2
import numpy as np

from bot.readers.pictures import masks
from bot.readers.pictures.ground import Ground
from bot.readers.pictures.masks import Mask, Pixels
from bot.readers.pictures.results import Point

SQUEEZES = (0.28, 0.2, 0.14)
"""The least room on either side, in corridors, tried in turn. Anything narrower is a crack."""
NEIGHBOURHOOD = 4
CENTRING = 6
UNREACHED = -1


@dataclass(frozen=True)
class Way:
    route: Pixels | None
    flood: Pixels


def find_way(ground: Ground, start: Point, exit: Point) -> Way | None:
    """None if only a crack leads through. A way that avoids even faint lines is preferred."""
    corridors = _local_corridors(ground)
    readings = (ground.faint, masks.clearance(~ground.faint)), (ground.walls, ground.clearance)
    for squeeze in SQUEEZES:
        for walls, room in readings:
            passable = ground.inside & (room > squeeze * corridors + 0.4)
            passable |= _doorsteps(ground.inside & ~walls, (start, exit), ground.corridor)
            if joined(passable, start, exit):
                flood = _flood(passable, start, exit)
                lane = _lane(flood, exit, ground.corridor) & passable
                route = _simplified(_middle_line(lane, room, ground.corridor, start, exit), walls)
                return Way(route, _spread(flood, ground.floor, ground.corridor))
    if joined(ground.floor, start, exit):
        return None
    return Way(None, _flood(ground.floor, start, exit))


def _local_corridors(ground: Ground) -> Pixels:
    """How broad corridors are near each pixel. Those far from a camera are narrower."""
    window = (int(NEIGHBOURHOOD * ground.corridor) | 1,) * 2
    ridge = ground.ridge.astype(np.float32)
    widths = np.minimum(2 * ground.clearance - 0.5, ground.corridor) * ridge
    local: Pixels = cv2.blur(widths, window) / np.maximum(cv2.blur(ridge, window), 1e-6)
    return local


def _doorsteps(floor: Mask, ends: tuple[Point, Point], corridor: float) -> Mask:
    """An end may lie close to a wall."""
    near = np.zeros(floor.shape, np.uint8)
    for end in ends:
        cv2.circle(near, end, math.ceil(corridor / 3), (1,), cv2.FILLED)
    return (near > 0) & floor


def joined(floor: Mask, start: Point, exit: Point) -> bool:
    labels, _ = masks.regions(floor)
    return bool(labels[start[::-1]] == labels[exit[::-1]] != 0)


def _flood(floor: Mask, start: Point, exit: Point) -> Pixels:
    """Breadth first, a whole wave at a time, until it comes to the exit."""
    width = floor.shape[1]
    dry = floor.flatten()
    arrival = np.full(floor.size, UNREACHED, np.int32)
    wave, goal = np.array([start[1] * width + start[0]]), exit[1] * width + exit[0]
    dry[wave], arrival[wave], time = False, 0, 0
    while wave.size and arrival[goal] == UNREACHED:
        time += 1
        reached = []
        for stride in (1, width, -1, -width):
            beside = wave + stride
            reached.append(beside[dry[beside]])
            dry[beside] = False
        wave = np.concatenate(reached)
        arrival[wave] = time
    return arrival.reshape(floor.shape)


def _lane(flood: Pixels, exit: Point, corridor: float) -> Mask:
    """The pixels near a shortest way, which itself hugs the corners."""
    width, arrival = flood.shape[1], flood.ravel()
    strides = [1, width, -1, -width]
    trail = [exit[1] * width + exit[0]]
    for time in range(arrival[trail[0]] - 1, -1, -1):
        stride = next(s for s in strides if arrival[trail[-1] + s] == time)
        trail.append(trail[-1] + stride)
        # Taking turns between directions crosses a hall straight, not round its edge.
        strides.remove(stride)
        strides.append(stride)
    lane = np.zeros(flood.size, bool)
    lane[trail] = True
    return masks.grown(lane.reshape(flood.shape), math.ceil(corridor))


def _middle_line(lane: Mask, room: Pixels, corridor: float, start: Point, exit: Point) -> Pixels:
    """Dijkstra's search, in which a step costs more the nearer it is to a wall."""
    width = lane.shape[1]
    tolls = 1 + CENTRING * (corridor / 2 / np.minimum(room[lane], 1.5 * corridor)) ** 2
    toll = dict(zip(np.flatnonzero(lane).tolist(), tolls.tolist(), strict=True))
    open_pixels = frozenset(toll)
    steps = [(x, y * width, math.hypot(x, y)) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
    first, last = start[1] * width + start[0], exit[1] * width + exit[0]
    onward: dict[int, int] = {}
    frontier = [(0.0, last, last)]
    while first not in onward:
        cost, pixel, previous = heapq.heappop(frontier)
        if pixel in onward:
            continue
        onward[pixel] = previous
        del toll[pixel]
        for x, y, length in steps:
            beside = pixel + x + y
            if beside in toll and (pixel + x in open_pixels or pixel + y in open_pixels):
                heapq.heappush(frontier, (cost + length * toll[beside], beside, pixel))
    line = [first]
    while line[-1] != last:
        line.append(onward[line[-1]])
    return np.column_stack(np.divmod(line, width)[::-1]).astype(np.int32)


def _simplified(line: Pixels, walls: Mask) -> Pixels:
    """Irons out the pixel steps, as far as that touches no wall."""
    for leeway in (1.2, 0.7):
        corners = cv2.approxPolyDP(line, leeway, closed=False).reshape(-1, 2)
        drawn = cv2.polylines(np.zeros(walls.shape, np.uint8), [corners], False, (1,))
        if len(corners) > 1 and not (drawn.view(bool) & walls).any():
            return corners
    return line


def _spread(flood: Pixels, floor: Mask, corridor: float) -> Pixels:
    """Lets the flood, which kept clear of the walls, lap against them."""
    spread = flood.astype(np.float32)
    for _ in range(math.ceil(corridor / 3)):
        np.copyto(spread, masks.brightest(spread, 1), where=floor & (spread < 0))
    return spread.astype(np.int32)
