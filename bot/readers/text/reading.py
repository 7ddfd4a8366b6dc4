"""Finds the grid, reads the words round it, and accounts for what is left."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.maze.distances import UNREACHED, distances_from
from bot.maze.maze import WALL, Maze
from bot.maze.refusal import Refusal
from bot.readers.marked_grid import Note, Reading, Rule, ruled, swapped
from bot.readers.rule_words import RULES_LINE, Changes, read_rules
from bot.readers.text import art, cost_grids, line_art, matrix
from bot.readers.text.figures import read_figures, read_worded_size
from bot.readers.text.finding import find_grid
from bot.readers.text.grids import Form, Grid
from bot.readers.text.legends import BITS, read_legend
from bot.readers.text.lines import SAMPLE, Line, as_sent, tidied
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


def read_text(text: str, changes: Changes | None = None) -> Reading:
    """`changes` to the rules come on top of any in the text."""
    sent = as_sent(text)
    lines, said = _without_rules(tidied(sent))
    said |= changes or {}
    if said.get("costs"):
        reading = _read_costs(sent, lines, said)
    else:
        try:
            reading = _read_walls(sent, lines, said)
        except Refusal:
            if "costs" in said or not cost_grids.is_likely(lines):
                raise
            reading, said = (
                replace(_read_costs(sent, lines, said), is_offer=True),
                said | {"costs": True},
            )
    return ruled(reading, said)


def _without_rules(lines: list[Line]) -> tuple[list[Line], Changes]:
    found = {line.number: re.fullmatch(RULES_LINE, line.text[:SAMPLE]) for line in lines}
    words = " ".join(rules[1] for rules in found.values() if rules)
    return [line.reading("") if found[line.number] else line for line in lines], read_rules(
        words[:SAMPLE]
    )


def _read_costs(sent: list[str], lines: list[Line], said: Changes) -> Reading:
    if (grid := cost_grids.find(lines)) is None:
        raise Refusal("no-costs")
    rows = cost_grids.squares_of(grid.rows)
    count_symbols(rows)
    remarks, plan = Remarks(grid.rest), plan_of(rows, cost_grids.LEGEND)
    named = read_ends(remarks, said.get("base"))
    named.ends += read_figures(remarks, plan, grid)
    read_worded_size(remarks, plan, grid.form)
    reading = with_ends(plan, named, thin=False, may_be_swapped=False)
    maze = replace(reading.maze, terrain=cost_grids.terrain_of(rows))
    unused = _unused(sent, grid, remarks)
    cost_grids.check_all_rows_read(grid, (number for number, _ in unused))
    return replace(reading, maze=maze, unused=unused)


def _unused(sent: list[str], grid: Grid, remarks: Remarks) -> tuple[tuple[int, str], ...]:
    aside = [(line.number, line.text.strip()) for line in grid.aside if line.text.strip()]
    return tuple(sorted([*remarks.unused(sent), *aside], key=lambda line: line[0]))


def _read_walls(sent: list[str], lines: list[Line], said: Changes) -> Reading:
    grid = find_grid(lines)
    rows = SQUARES_OF[grid.form](grid.rows)
    counts = count_symbols(rows)
    if grid.form == Form.MATRIX:
        counts.update(dict.fromkeys(BITS, 0))
    remarks = Remarks(grid.rest)
    # The ends go first, or the 1 of (1,1) would be taken for a symbol.
    named = read_ends(remarks, said.get("base"))
    stated = read_legend(remarks, counts)
    if grid.form == Form.MATRIX and "open" in said:
        stated = stated | {str(said["open"]): Role.FLOOR, str(1 - said["open"]): Role.WALL}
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
    digit = int(legend.get("1") == Role.FLOOR) if grid.form == Form.MATRIX else None
    notes, unused = [*notes, *reading.notes], _unused(sent, grid, remarks)
    return replace(reading, notes=tuple(notes), unused=unused, thin=thin, open_digit=digit)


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
