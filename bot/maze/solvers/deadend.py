"""Dead-end filling walls up every dead end until only ways through are left."""

from collections.abc import Iterator
from dataclasses import replace

from bot.maze.maze import OPEN, WALL, Maze
from bot.maze.solvers.bfs import breadth_first
from bot.maze.trace import Join, Step, Trace


def fill_dead_ends(maze: Maze) -> Trace:
    ends = (maze.start, maze.exit)
    walls = bytearray(maze.solid)
    ways_out = bytearray(maze.door_counts.tobytes())
    filled = [
        square
        for square, ways in enumerate(ways_out)
        if ways <= 1 and walls[square] == OPEN and square not in ends
    ]
    for square in filled:
        walls[square] = WALL
        for neighbour in maze.neighbours(square):
            ways_out[neighbour] -= 1
            if ways_out[neighbour] == 1 and neighbour not in ends:
                filled.append(neighbour)
    # Loops survive the filling, so a search picks one route from what is left.
    rest = breadth_first(replace(maze, solid=bytes(walls)))
    steps = bytes([Step.FILL]) * len(filled) + rest.steps

    def joins() -> Iterator[Join]:
        return (join._replace(after=join.after + len(filled)) for join in rest.joins())

    return Trace([*filled, *rest.squares], steps, rest.route, rest.frontier, joins)
