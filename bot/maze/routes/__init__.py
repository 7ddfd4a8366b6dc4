"""Finds the routes themselves: all of them, a varied few, or the squares they cover."""

from bot.maze.routes.backtracking import all_routes
from bot.maze.routes.sampling import route_squares, sample_routes

__all__ = ["all_routes", "route_squares", "sample_routes"]
