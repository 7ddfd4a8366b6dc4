"""Flood fill, as in Micromouse, numbers each cell by its moves from the exit and walks downhill."""

from array import array
from collections import deque
from collections.abc import Iterator

from bot.maze.maze import Maze
from bot.maze.trace import Frontier, Join, Step, Trace

DRY = -1


def flood_fill(maze: Maze) -> Trace:
    moves = array("i", [DRY]) * maze.count
    moves[maze.exit] = 0
    queue, flooded, joined_after = deque([maze.exit]), array("i"), array("i", [0])
    while queue:
        flooded.append(cell := queue.popleft())
        for neighbour in maze.neighbours(cell):
            if moves[neighbour] == DRY:
                moves[neighbour] = moves[cell] + 1
                queue.append(neighbour)
                joined_after.append(len(flooded))

    route = [] if moves[maze.start] == DRY else [maze.start]
    while route and route[-1] != maze.exit:
        route.append(min(maze.neighbours(route[-1]), key=moves.__getitem__))

    def joins() -> Iterator[Join]:
        for after, cell in zip(joined_after, flooded, strict=True):
            yield Join(after, cell, moves[cell], from_exit=True)

    steps = bytes([Step.VISIT_FROM_EXIT]) * len(flooded) + bytes([Step.ADVANCE]) * len(route)
    return Trace(flooded + array("i", route), steps, route or None, Frontier.QUEUE, joins)
