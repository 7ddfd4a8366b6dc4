"""Runs the steps of reading: find the grid, read the words around it, and report the rest."""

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
from bot.readers.text import cost_grids, line_art
from bot.readers.text.bare_numbers import read_bare_numbers, read_worded_size
from bot.readers.text.end_counting import with_ends
from bot.readers.text.grid_finder import find_grid
from bot.readers.text.legends import BITS, read_legend
from bot.readers.text.named_ends import read_ends
from bot.readers.text.row_squares import art_squares, matrix_squares
from bot.readers.text.surrounding_text import Remarks
from bot.readers.text.symbol_meanings import Legend, count_symbols, legend_of, plan_of
from bot.readers.text.text_lines import SAMPLE, Form, Grid, Line, as_sent, tidied
from bot.readers.text.vocabulary import Role

SQUARES_OF: dict[Form, Callable[[list[Line]], list[Line]]] = {
    Form.MATRIX: matrix_squares,
    Form.ART: art_squares,
    Form.LINE_ART: line_art.squares_of,
    Form.MOVING_AI: list,
}


def read_text(text: str, changes: Changes | None = None) -> Reading:
    """Read a maze from text. `changes` to the rules override any rules in the text."""
    sent = as_sent(text)
    lines, rules_given = _without_rules(tidied(sent))
    rules_given |= changes or {}
    if rules_given.get("costs"):
        reading = _read_costs(sent, lines, rules_given)
    else:
        try:
            reading = _read_walls(sent, lines, rules_given)
        except Refusal:
            if "costs" in rules_given or not cost_grids.is_likely(lines):
                raise
            reading = replace(_read_costs(sent, lines, rules_given), is_offer=True)
            rules_given["costs"] = True
    return ruled(reading, rules_given)


def _without_rules(lines: list[Line]) -> tuple[list[Line], Changes]:
    """Return the lines with those such as `moves=8` blanked, and the rules that they set."""
    found = {line.number: re.fullmatch(RULES_LINE, line.text[:SAMPLE]) for line in lines}
    words = " ".join(rules[1] for rules in found.values() if rules)
    others = [line.with_text("") if found[line.number] else line for line in lines]
    return others, read_rules(words[:SAMPLE])


def _read_costs(sent: list[str], lines: list[Line], rules_given: Changes) -> Reading:
    if (grid := cost_grids.find(lines)) is None:
        raise Refusal("no-costs")
    rows = cost_grids.squares_of(grid.rows)
    count_symbols(rows)
    remarks, plan = Remarks(grid.rest), plan_of(rows, cost_grids.LEGEND)
    named = read_ends(remarks, rules_given.get("base"))
    named.ends += read_bare_numbers(remarks, plan, grid)
    read_worded_size(remarks, plan, grid.form)
    reading = with_ends(plan, named, thin=False, may_be_swapped=False)
    maze = replace(reading.maze, terrain=cost_grids.terrain_of(rows))
    unused = _unused(sent, grid, remarks)
    cost_grids.check_all_rows_read(grid, (number for number, _ in unused))
    return replace(reading, maze=maze, unused=unused)


def _unused(sent: list[str], grid: Grid, remarks: Remarks) -> tuple[tuple[int, str], ...]:
    aside = [(line.number, line.text.strip()) for line in grid.aside if line.text.strip()]
    return tuple(sorted([*remarks.unused(sent), *aside], key=lambda line: line[0]))


def _read_walls(sent: list[str], lines: list[Line], rules_given: Changes) -> Reading:
    grid = find_grid(lines)
    rows = SQUARES_OF[grid.form](grid.rows)
    counts = count_symbols(rows)
    if grid.form == Form.MATRIX:
        counts.update(dict.fromkeys(BITS, 0))
    remarks = Remarks(grid.rest)
    # The ends go first, or the 1 of (1,1) would be taken for a symbol.
    named = read_ends(remarks, rules_given.get("base"))
    stated = read_legend(remarks, counts)
    if grid.form == Form.MATRIX and "open" in rules_given:
        stated = stated | {
            str(rules_given["open"]): Role.FLOOR,
            str(1 - rules_given["open"]): Role.WALL,
        }
    legend = legend_of(grid.form, rows, counts, stated)
    plan = plan_of(rows, legend)
    named.ends += read_bare_numbers(remarks, plan, grid)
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
    """Say whether the maze looks wrong as read, but has a route if 1 means open."""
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
