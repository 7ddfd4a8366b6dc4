"""In a weave, passages cross. Each ordinary port has a partner that tunnels under a square."""

from functools import cached_property

import numpy as np

from bot.maze.tilings.squares import ACROSS, DOWN, Squares
from bot.maze.tilings.tiling import Cells, Places, Tiling

REACH = np.tile([1, 2], 4)


class Weave(Tiling):
    name, ports, usual_rows, most_rows = "weave", 8, 13, 60

    @cached_property
    def neighbours(self) -> Cells:
        rows, columns = self._rows_and_columns
        return self._at(rows + DOWN.repeat(2) * REACH, columns + ACROSS.repeat(2) * REACH)

    @cached_property
    def centres(self) -> Places:
        return Squares(self.rows, self.cols).centres

    @cached_property
    def sides(self) -> Places:
        sides = Squares(self.rows, self.cols).sides.repeat(2, axis=1)
        sides[:, REACH > 1] = np.nan
        return sides
