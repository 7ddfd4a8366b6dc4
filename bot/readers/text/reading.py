"""Finds the grid, reads the words round it, and accounts for what is left."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.maze.distances import UNREACHED, distances_from
from bot.maze.maze import WALL, Maze
from bot.maze.refusal import Refusal
from bot.readers.ends import Note, Reading, Rule, swapped
from bot.readers.text import art, line_art, matrix
from bot.readers.text.figures import read_figures, read_worded_size
from bot.readers.text.finding import find_grid
from bot.readers.text.grids import Form
from bot.readers.text.legends import BITS, read_legend
from bot.readers.text.lines import Line, as_sent, tidied
from bot.readers.text.named_ends import read_ends
from bot.readers.text.places import with_ends
from bot.readers.text.remarks import Remarks
from bot.readers.text.symbols import Legend, count_symbols, legend_of, plan_of
from bot.readers.text.vocabulary import Role

SQUARES_OF: dict[Form, Callable[[list[Line]], list[Line]]] = {
    Form.MATRIX: matrix.squares_of,
    Form.ART: art.squares_of,
    Form.LINE_ART: line_art.squares_of,
    Form.MOVING_AI: list,
}


def read_text(text: str) -> Reading:
    sent = as_sent(text)
    grid = find_grid(tidied(sent))
    rows = SQUARES_OF[grid.form](grid.rows)
    counts = count_symbols(rows)
    if grid.form == Form.MATRIX:
        counts.update(dict.fromkeys(BITS, 0))
    remarks = Remarks(grid.rest)
    # The ends go first, or the 1 of (1,1) would be taken for a symbol.
    named = read_ends(remarks)
    stated = read_legend(remarks, counts)
    legend = legend_of(grid.form, rows, counts, stated)
    plan = plan_of(rows, legend)
    named.ends += read_figures(remarks, plan, grid)
    read_worded_size(remarks, plan, grid.form)

    thin = grid.form == Form.LINE_ART and plan.cols % 2 == 1
    has_legend = any(role.is_square for role in stated.values())
    may_be_swapped = grid.form == Form.MATRIX and not has_legend
    reading = with_ends(plan, named, thin=thin, may_be_swapped=may_be_swapped)
    notes = [_legend_note(legend, counts)] if has_legend else []
    if may_be_swapped and _is_likelier_swapped(reading):
        notes.append(Note("maybe-swapped"))
    aside = [(line.number, line.text.strip()) for line in grid.aside if line.text.strip()]
    unused = tuple(sorted([*remarks.unused(sent), *aside], key=lambda line: line[0]))
    return replace(reading, notes=(*notes, *reading.notes), unused=unused, thin=thin)


def _legend_note(legend: Legend, counts: Counter[str]) -> Note:
    walls, floors = (
        " ".join(
            sorted(symbol.replace(" ", "␣") for symbol in counts if legend.get(symbol) == role)
        )
        for role in (Role.WALL, Role.FLOOR)
    )
    return Note("legend-followed", {"walls": walls or "∅", "floors": floors or "∅"})


def _is_likelier_swapped(reading: Reading) -> bool:
    maze = reading.maze
    if reading.rule in (Rule.NAMED, Rule.NAMED_FROM_ZERO):
        return False
    marked = reading.rule in (Rule.MARKERS, Rule.NEAREST_GOAL)
    if _has_route(maze) if marked else not maze.solid[0] == maze.solid[-1] == WALL:
        return False
    with suppress(Refusal):
        return _has_route(swapped(reading).maze)
    return False


def _has_route(maze: Maze) -> bool:
    return distances_from(maze, maze.start, maze.exit)[maze.exit] != UNREACHED
