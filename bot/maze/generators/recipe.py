"""All that is needed to make the same maze again."""

from dataclasses import dataclass

from bot.maze.generators.styles import STYLES
from bot.maze.refusal import Refusal

MIN_SIDE = 5
MAX_SIDE = 1001


@dataclass(frozen=True)
class Recipe:
    """`routes` is "none", "one", "many" or "random". None leaves an option to the style."""

    rows: int
    cols: int
    seed: int
    style: str = "backtracker"
    routes: str | None = None
    walls: int | None = None

    def __post_init__(self) -> None:
        if self.style not in STYLES:
            raise ValueError(f"no style is called {self.style!r}")
        if self.seed < 0:
            raise ValueError("the seed is negative")
        if not (MIN_SIDE <= self.rows <= MAX_SIDE and MIN_SIDE <= self.cols <= MAX_SIDE):
            raise Refusal(
                "size-out-of-range", rows=self.rows, cols=self.cols, low=MIN_SIDE, high=MAX_SIDE
            )
        if self.routes is not None and self.routes not in STYLES[self.style].routes:
            raise Refusal("style-has-no-routes", style=self.style, routes=self.routes)
        if self.walls is not None:
            self._check_walls(self.walls)

    def _check_walls(self, walls: int) -> None:
        if not STYLES[self.style].strew:
            raise Refusal("style-has-no-walls", style=self.style)
        most = self.rows * self.cols - 2
        if not 0 <= walls <= most:
            raise Refusal("too-many-walls", walls=walls, most=most)
