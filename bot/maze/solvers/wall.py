"""The wall follower keeps one hand on a wall. It misses an exit that this wall never meets."""

from collections.abc import Iterator

from bot.maze.maze import OPEN, Maze
from bot.maze.solvers.journal import Journal
from bot.maze.tilings import NOWHERE
from bot.maze.trace import Step, Trace

RIGHT_HAND, LEFT_HAND = -1, 1
"""Each is the way in which that hand goes through a cell's ports, which are numbered clockwise."""


def follow_wall(maze: Maze, side: int = RIGHT_HAND) -> Trace:
    journal = Journal()
    trail: dict[int, None] = {}  # A dictionary keeps its order and is quick to search.
    for square in _walk(maze, side):
        if square in trail:
            while next(reversed(trail)) != square:
                journal.note(Step.RETREAT, trail.popitem()[0])
        else:
            trail[square] = None
            journal.note(Step.ADVANCE, square)
        if square == maze.exit:
            return journal.trace(list(trail))
    return journal.trace(None, gave_up=True)


def _walk(maze: Maze, side: int) -> Iterator[int]:
    """Yield the cells walked, until the walk starts to repeat itself."""
    tiling, ports = maze.tiling, maze.ports.tobytes()
    cell, crossed = maze.start, set()
    yield cell
    while ports[cell].bit_count() == tiling.ports and cell not in crossed:
        crossed.add(cell)
        cell = tiling.neighbour(cell, 0)  # No wall is within reach yet.
        yield cell
    hand = _first_wall(maze, cell)
    ports_taken = bytearray(maze.count)
    while ports[cell]:
        # The way on is the first port that is open, going round from the hand.
        port = (hand + side) % tiling.ports
        while not ports[cell] >> port & 1:
            port = (port + side) % tiling.ports
        if ports_taken[cell] >> port & 1:
            return
        ports_taken[cell] |= 1 << port
        behind, cell = cell, tiling.neighbour(cell, port)
        hand = tiling.port(cell, behind)
        yield cell


def _first_wall(maze: Maze, cell: int) -> int:
    """Return the port of the wall to follow. The outer wall is best, as it meets any exit in it."""

    def is_inner(port: int) -> bool:
        beyond = NOWHERE if maze.is_blocks else int(maze.tiling.neighbours[cell, port])
        return beyond != NOWHERE and maze.solid[beyond] == OPEN

    ports = [*range(1, maze.tiling.ports), 0]
    return min(ports, key=lambda port: (maze.move(cell, port + 1) is not None, is_inner(port)))
