"""Lists the forms in which people write a maze. Each is one file here, and one row in `FORMS`."""

from collections.abc import Callable

from bot.readers.text import plain_rows
from bot.readers.text.forms import (
    blank_cells,
    box_drawing,
    data_frame,
    frozen_lake,
    hex_walls,
    line_art,
    literals,
    long_string,
    micromouse,
    moving_ai,
)
from bot.readers.text.grid import Grid
from bot.readers.text.text_lines import Line

FORMS: tuple[Callable[[list[Line]], Grid | None], ...] = (
    moving_ai.find,
    micromouse.find,
    hex_walls.find,
    frozen_lake.find,
    box_drawing.find,
    line_art.find,
    long_string.find,
    data_frame.find,
    blank_cells.find,
    literals.find,
    plain_rows.find,
)
"""Each returns the grid if the text is in its form. The strictest come first."""
