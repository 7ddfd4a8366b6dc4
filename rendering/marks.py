"""Decides which symbol each cell of a puzzle shows. Pictures and paper both ask here."""

from collections.abc import Iterable, Sequence

import numpy as np

from rendering import symbols, theme
from rendering.data import Board, Situation
from rendering.geometry import matrix_of
from rendering.symbols import Symbol

MOST_STARS = 20
"""More goals than this are drawn as dots."""
DOTS_PER_NUMBER = 10
MOST_CELLS_FOR_EVERY_FLAME = 25 * 25
MOST_CELLS_FOR_TEXTURE = 75 * 75
CELLS_PER_TEXTURE = 7


def has_exit(board: Board) -> bool:
    """Say whether the maze has an exit of its own, at which a route may end."""
    return board.marks.has_exit and board.rules.goals != "any"


def key_symbol(letter: str) -> Symbol:
    return symbols.key(letter.upper(), _key_colour(letter))


def symbols_of(
    board: Board, route: Sequence[int] = (), now: Situation | None = None
) -> dict[int, Symbol]:
    """Return the symbol on each cell. A mark whose twist is off has none.

    The goals are numbered in the order in which the route reaches them. If `now` is given, what
    has been picked up or opened is faded, and the fire has spread.
    """
    marks, rules = board.marks, board.rules
    found = _floor(board, route, now)
    if rules.fire:
        found |= dict.fromkeys(marks.fire, symbols.flame())
    if rules.arrows:
        arrows = {point: symbols.arrow(point) for point in "ESWN"}
        found |= {cell: arrows[point] for cell, point in marks.arrows}
    if rules.portals:
        for index, pair in enumerate(marks.portals):
            colour = theme.PAIRS[-1 - index % len(theme.PAIRS)]
            found |= dict.fromkeys(pair, symbols.portal(str(index + 1), colour))
    if rules.keys:
        found |= _keys_and_doors(board, now)
    if rules.goals:
        found |= _goals(board, route, now)
    found.pop(board.start, None)
    if has_exit(board):
        found.pop(board.exit, None)
    return found


def edge_exits(board: Board) -> list[int]:
    """Return the open squares on the border, if the rules make them exits."""
    if not board.rules.exit:
        return []
    is_exit = matrix_of(board) == 0
    is_exit[1:-1, 1:-1] = False
    return np.flatnonzero(is_exit).tolist()


def _floor(board: Board, route: Sequence[int], now: Situation | None) -> dict[int, Symbol]:
    """Return the symbols that are no marks, and give way to one: ice, exits, flames and holes."""
    floor = (cell for cell, solid in enumerate(board.solid) if not solid)
    found = dict.fromkeys(_scattered(board, floor) if board.rules.slide else (), symbols.glint())
    found |= dict.fromkeys(edge_exits(board), symbols.way_out())
    found |= dict.fromkeys((cell for cell in route if board.solid[cell]), symbols.breach())
    if now:
        found |= dict.fromkeys(now.broken, symbols.breach())
        is_small = board.count <= MOST_CELLS_FOR_EVERY_FLAME
        found |= dict.fromkeys(
            now.burning if is_small else _scattered(board, now.burning), symbols.flame(0.6)
        )
    return found


def _key_colour(letter: str) -> theme.Colour:
    return theme.PAIRS[(ord(letter) - ord("a")) % len(theme.PAIRS)]


def _keys_and_doors(board: Board, now: Situation | None) -> dict[int, Symbol]:
    found = {}
    for cell, letter in board.marks.keys:
        key = key_symbol(letter)
        found[cell] = key.faded() if now and cell in now.eaten else key
    for cell, letter in board.marks.locked_doors:
        is_open = now is not None and cell in now.opened
        padlock = symbols.padlock(letter.upper(), _key_colour(letter), is_open=is_open)
        found[cell] = padlock.faded() if is_open else padlock
    return found


def _goals(board: Board, route: Sequence[int], now: Situation | None) -> dict[int, Symbol]:
    """Return stars, or else dots. An eaten dot is gone, and only every tenth has a number."""
    goals = set(board.marks.goals)
    eaten = now.eaten if now else ()
    reached = dict.fromkeys(cell for cell in route if cell in goals)
    numbers = dict(enumerate(reached, 1)) if board.rules.goals == "all" else {}
    if len(goals) > MOST_STARS:
        found = dict.fromkeys(goals.difference(eaten), symbols.dot())
        numbers = {n: cell for n, cell in numbers.items() if n % DOTS_PER_NUMBER == 0}
    else:
        found = dict.fromkeys(goals, symbols.star())
    found |= {cell: symbols.star(str(number)) for number, cell in numbers.items()}
    return {cell: symbol.faded() if cell in eaten else symbol for cell, symbol in found.items()}


def _scattered(board: Board, cells: Iterable[int]) -> list[int]:
    """Return an even scattering of the cells, or none if they are too small to hold a symbol."""
    if board.count > MOST_CELLS_FOR_TEXTURE:
        return []
    cols = board.cols
    return [cell for cell in cells if (3 * (cell // cols) + cell % cols) % CELLS_PER_TEXTURE == 0]
