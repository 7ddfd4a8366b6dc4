"""A player's way through a maze, kept as a string of directions such as "1122"."""

import struct
import zlib

from bot.maze.compass import Compass, ways_out
from bot.maze.maze import Maze, Route
from bot.maze.solvers.journal import Journal
from bot.maze.trace import Step, Trace

MOST_MOVES = 100_000
UNTRODDEN, TAKEN_BACK = 0, 255
"""Any other mark is on the trail, and is the direction back along it."""
HEADER = struct.Struct("<II")


class Walk:
    """It chalks the squares as it goes, so that a move costs the same however many came before."""

    def __init__(self, maze: Maze, moves: str = "", progress: bytes | None = None) -> None:
        """With the `progress` that they made, the moves are not walked again."""
        self.maze, self.here, self.route_length = maze, maze.start, 0
        self._marks = bytearray(maze.count)
        self._earlier, self._moves = "", bytearray()
        if progress:
            self.here, self.route_length = HEADER.unpack_from(progress)
            self._earlier, self._marks = moves, bytearray(zlib.decompress(progress[HEADER.size :]))
        else:
            self.follow(moves)

    @property
    def progress(self) -> bytes:
        return HEADER.pack(self.here, self.route_length) + zlib.compress(self._marks, 1)

    @property
    def arrived(self) -> bool:
        return self.here == self.maze.exit

    @property
    def moves(self) -> str:
        return self._earlier + self._moves.decode()

    @property
    def length(self) -> int:
        return len(self._earlier) + len(self._moves)

    @property
    def trail(self) -> list[int]:
        """The way here from the start, without the detours that were taken back."""
        trail = [self.here]
        while trail[-1] != self.maze.start:
            trail.append(self._behind(trail[-1]))
        return trail[::-1]

    @property
    def trodden(self) -> list[int]:
        return [self.maze.start, *(square for square, mark in enumerate(self._marks) if mark)]

    def follow(self, moves: str) -> None:
        for move in moves:
            if not self.step(int(move)):
                raise ValueError("the walk goes through a wall or past the exit")

    def step(self, direction: int) -> bool:
        """False if a wall is in the way, or the walk is over."""
        square = None if self.arrived or not direction else self.maze.move(self.here, direction)
        if square is None:
            return False
        self._moves += b"%d" % direction
        if square != self.maze.start and self._marks[square] in (UNTRODDEN, TAKEN_BACK):
            self._marks[square] = self.maze.direction(square, self.here)
            self.here, self.route_length = square, self.route_length + 1
        while (left := self.here) != square:
            self.here, self.route_length = self._behind(left), self.route_length - 1
            self._marks[left] = TAKEN_BACK
        return True

    def _behind(self, square: int) -> int:
        return self.maze.tiling.neighbour(square, self._marks[square] - 1)

    def run(self, direction: int) -> bool:
        """Goes that way and on round the bends, to the next place where there is a choice."""
        behind = self.here
        if not self.step(direction):
            return False
        while not is_stop(self.maze, self.here):
            (ahead,) = (square for square in self.maze.neighbours(self.here) if square != behind)
            behind = self.here
            self.step(self.maze.direction(behind, ahead))
        return True

    def facing(self, point: Compass) -> int:
        """The direction from here that lies that way. 0, which leads nowhere, if there is none."""
        ahead = ways_out(self.maze, self.here).get(point)
        return 0 if ahead is None else self.maze.direction(self.here, ahead)

    def undo(self) -> bool:
        """Goes back along the trail to the last fork."""
        return self.route_length > 0 and self.run(self._marks[self.here])


def trace_of(maze: Maze, moves: str) -> Trace:
    """The walk as a solver's steps, to be played back."""
    journal, walk, trail = Journal(), Walk(maze), [maze.start]
    journal.note(Step.ADVANCE, maze.start)
    for move in moves:
        walk.follow(move)
        if walk.route_length == len(trail):
            trail.append(walk.here)
            journal.note(Step.ADVANCE, walk.here)
        while trail[-1] != walk.here:
            journal.note(Step.RETREAT, trail.pop())
    return journal.trace(trail if walk.arrived else None)


def is_stop(maze: Maze, square: int) -> bool:
    """A fork, a dead end or an end: anywhere but the middle of a corridor."""
    return len(maze.neighbours(square)) != 2 or square in (maze.start, maze.exit)


def first_stretch(maze: Maze, route: Route) -> Route:
    stop = next(index for index in range(1, len(route)) if is_stop(maze, route[index]))
    return route[: stop + 1]
