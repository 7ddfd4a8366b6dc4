"""A player's way through a maze, kept as a string of directions such as "1122"."""

from collections.abc import Iterator

from bot.maze.grid import OPEN, Direction, Maze, Route
from bot.maze.trace import Step, Trace

MOST_MOVES = 100_000


class Walk:
    def __init__(self, maze: Maze, moves: str = "") -> None:
        self.maze = maze
        self.trail = [maze.start]
        """The way here from the start, without the detours that were taken back."""
        self._on_trail = {maze.start}
        self._moves: list[str] = []
        self._squares, self._steps = [maze.start], bytearray([Step.ADVANCE])
        for move in moves:
            if not self.step(Direction(int(move))):
                raise ValueError("the walk goes through a wall or past the exit")

    @property
    def here(self) -> int:
        return self.trail[-1]

    @property
    def arrived(self) -> bool:
        return self.here == self.maze.exit

    @property
    def moves(self) -> str:
        return "".join(self._moves)

    @property
    def length(self) -> int:
        return len(self._moves)

    @property
    def trace(self) -> Trace:
        return Trace(self._squares, bytes(self._steps), self.trail if self.arrived else None)

    def step(self, direction: Direction) -> bool:
        """False if a wall is in the way, or the walk is over."""
        square = None if self.arrived else self.maze.move(self.here, direction)
        if square is None:
            return False
        self._moves.append(str(direction.value))
        if square not in self._on_trail:
            self.trail.append(square)
            self._on_trail.add(square)
            self._note(Step.ADVANCE, square)
        while self.here != square:
            self._on_trail.remove(self.here)
            self._note(Step.RETREAT, self.trail.pop())
        return True

    def run(self, direction: Direction) -> bool:
        """Goes that way and on round the bends, to the next place where there is a choice."""
        behind = self.here
        if not self.step(direction):
            return False
        while not is_stop(self.maze, self.here):
            (ahead,) = (square for square in self.maze.neighbours(self.here) if square != behind)
            behind = self.here
            self.step(self.maze.direction(behind, ahead))
        return True

    def undo(self) -> bool:
        """Goes back along the trail to the last fork."""
        return len(self.trail) > 1 and self.run(self.maze.direction(self.here, self.trail[-2]))

    def seen(self) -> set[int]:
        """What lies in a straight line from a square walked, and the walls beside that."""
        in_sight = set()
        for direction in Direction:
            looked_along: set[int] = set()
            for square in self._squares:
                while square not in looked_along:
                    looked_along.add(square)
                    ahead = self.maze.move(square, direction)
                    square = square if ahead is None else ahead
            in_sight |= looked_along
        return {near for square in in_sight for near in _around(self.maze, square)}

    def _note(self, step: Step, square: int) -> None:
        self._squares.append(square)
        self._steps.append(step)


def is_stop(maze: Maze, square: int) -> bool:
    """A fork, a dead end or an end: anywhere but the middle of a corridor."""
    return maze.doors[square].bit_count() != 2 or square in (maze.start, maze.exit)


def first_stretch(maze: Maze, route: Route) -> Route:
    stop = next(index for index in range(1, len(route)) if is_stop(maze, route[index]))
    return route[: stop + 1]


def _around(maze: Maze, square: int) -> Iterator[int]:
    row, column = divmod(square, maze.cols)
    for r in range(max(0, row - 1), min(maze.rows, row + 2)):
        for c in range(max(0, column - 1), min(maze.cols, column + 2)):
            # Floor that touches only at a corner is behind the walls.
            if r == row or c == column or maze.walls[r * maze.cols + c] != OPEN:
                yield r * maze.cols + c
