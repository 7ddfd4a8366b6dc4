"""This worker job draws the route of a maze that is too large for the page's board."""

from bot.maze.maze import Maze
from bot.maze.solvers.cheapest import shortest_route
from rendering.data import Picture
from rendering.scenes.stills import marked_still


def draw_route(maze: Maze) -> Picture:
    return marked_still(maze, shortest_route(maze) or (), is_right=True)
