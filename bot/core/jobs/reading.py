"""Jobs that read a user's maze. The picture reader is loaded only once a picture comes."""

from collections.abc import Sequence

from bot.core.jobs.findings import Found, Gridded, Lettered, View
from bot.core.jobs.making import draw_maze
from bot.maze.maze import Maze
from bot.readers import files
from bot.readers.marked_grid import Reading, ruled, swapped
from bot.readers.placement import Placement
from bot.readers.pointing import Area, Chosen
from bot.readers.rule_words import Changes
from bot.readers.text import read_text
from rendering.data import Overlay


def read(
    source: str | bytes,
    chosen: Chosen | None = None,
    view: View = "ends",
    rules: Changes | None = None,
    locked: Sequence[Maze] = (),
) -> Found:
    """Read a maze. `rules` apply only to a text. A picture of a `locked` maze is refused."""
    if isinstance(source, str) or not files.is_picture(source):
        return draw(read_text(source if isinstance(source, str) else files.text_of(source), rules))
    from bot.core.jobs import picture_reading

    return picture_reading.read(source, chosen, view, locked)


def letter(picture: bytes) -> Lettered:
    from bot.core.jobs import picture_reading

    return picture_reading.letter(picture)


def rule_over(picture: bytes, area: Area | None) -> tuple[Overlay, int, int]:
    from bot.core.jobs import picture_reading

    return picture_reading.rule_over(picture, area)


def solve_over(picture: bytes, reading: Reading, placement: Placement) -> Overlay:
    from bot.core.jobs import picture_reading

    return picture_reading.grid_over(picture_reading.Sent(picture), reading, placement, "route")


def draw(reading: Reading) -> Gridded:
    return Gridded(draw_maze(reading.maze), reading)


def change_rules(reading: Reading, changes: Changes) -> Gridded:
    return draw(ruled(reading, changes))


def swap(reading: Reading) -> Gridded:
    return draw(swapped(reading))
