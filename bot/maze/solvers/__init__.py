"""A solver takes a maze and returns a trace. A new one is one function and one row."""

from collections.abc import Callable

from bot.maze.maze import Maze
from bot.maze.solvers.best_first import a_star, greedy
from bot.maze.solvers.bfs import breadth_first
from bot.maze.solvers.bidirectional import bidirectional
from bot.maze.solvers.deadend import fill_dead_ends
from bot.maze.solvers.dfs import depth_first
from bot.maze.solvers.recursive import recursive
from bot.maze.solvers.tremaux import tremaux
from bot.maze.solvers.wall import follow_wall
from bot.maze.trace import Trace

SOLVERS: dict[str, Callable[[Maze], Trace]] = {
    "dfs": depth_first,
    "recursive": recursive,
    "bfs": breadth_first,
    "astar": a_star,
    "bidirectional": bidirectional,
    "greedy": greedy,
    "wall": follow_wall,
    "tremaux": tremaux,
    "deadend": fill_dead_ends,
}
