"""Counts the routes of a maze without listing them.

`dead_ends` and `network` shrink the grid to weighted junctions, and `blocks` cuts that where every
route must pass. For each block, `ordering` picks a narrow way across, `frontier` turns it into
steps and `sweep` runs them. `bounds` takes over when that would cost too much.
"""

from bot.maze.counting.count import DEFAULT_BUDGET, RouteCount, count_routes
from bot.maze.counting.shortest import count_shortest

__all__ = ["DEFAULT_BUDGET", "RouteCount", "count_routes", "count_shortest"]
