"""Jobs that show how algorithms think."""

from collections.abc import Iterator, Sequence

from bot.jobs.solving import Figures
from bot.maze.costs import cost_of
from bot.maze.counting import RouteCount, count_routes
from bot.maze.generators import Recipe, carve
from bot.maze.maze import Maze
from bot.maze.solvers import SOLVERS
from bot.maze.survey import Survey, survey
from bot.maze.trace import Trace
from rendering.data import Picture, Words
from rendering.raster.sizing import can_animate
from rendering.scenes.carving import carving_film, carving_still
from rendering.scenes.comparison import can_animate_panels, comparison_film, comparison_still


def compare(maze: Maze, solvers: Sequence[str], words: Words) -> tuple[Picture, list[Figures]]:
    figures = []

    def traces() -> Iterator[Trace]:
        for solver in solvers:
            trace = SOLVERS[solver](maze)
            route = trace.route or ()
            figures.append(Figures(trace.moves, cost_of(maze, route), trace.visited))
            yield trace

    if can_animate_panels(maze):
        return comparison_film(maze, solvers, list(traces()), words), figures
    return comparison_still(maze, solvers, traces(), words), figures


def build(recipe: Recipe) -> Picture:
    carving = carve(recipe)
    draw = carving_film if can_animate(carving.maze) else carving_still
    return draw(carving.maze, carving.flips)


def measure(maze: Maze) -> tuple[Survey, RouteCount]:
    return survey(maze), count_routes(maze)
