"""The wall follower keeps its right hand on a wall. It misses an exit that wall never meets."""

from collections.abc import Iterator

from bot.maze.grid import Direction, Maze
from bot.maze.solvers.journal import Journal
from bot.maze.trace import Step, Trace

RIGHT, AHEAD, LEFT, BACK = 1, 0, 3, 2


def follow_wall(maze: Maze) -> Trace:
    journal = Journal()
    trail: dict[int, None] = {}  # Ordered, and quick to search.
    for square in _walk(maze):
        if square in trail:
            while next(reversed(trail)) != square:
                journal.note(Step.RETREAT, trail.popitem()[0])
        else:
            trail[square] = None
            journal.note(Step.ADVANCE, square)
        if square == maze.exit:
            return journal.trace(list(trail))
    return journal.trace(None, gave_up=True)


def _walk(maze: Maze) -> Iterator[int]:
    """The squares walked, until the walk starts to repeat itself."""
    square = maze.start
    yield square
    while len(maze.neighbours(square)) == len(Direction):
        square += maze.offset(Direction.EAST)  # No wall is within reach yet.
        yield square
    if not maze.neighbours(square):
        return
    heading = next(way for way in Direction if maze.move(square, _turn(way, RIGHT)) is None)
    headings_taken = bytearray(len(maze.walls))
    while True:
        for turn in (RIGHT, AHEAD, LEFT, BACK):
            if maze.move(square, _turn(heading, turn)) is not None:
                heading = _turn(heading, turn)
                break
        if headings_taken[square] >> heading & 1:
            return
        headings_taken[square] |= 1 << heading
        square += maze.offset(heading)
        yield square


def _turn(heading: Direction, quarters_clockwise: int) -> Direction:
    return _CLOCKWISE[(heading - 1 + quarters_clockwise) % 4]


_CLOCKWISE = tuple(Direction)
