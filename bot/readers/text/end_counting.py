"""Puts the ends that a text names on its grid, by choosing how their numbers count."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.maze.maze import OPEN, WALL
from bot.maze.refusal import Refusal
from bot.readers.marked_grid import MarkedGrid, Note, Reading, Rule, choose_ends
from bot.readers.text.vocabulary import Role


class End(NamedTuple):
    role: Role
    line: int
    row: int
    column: int
    """A negative row or column depends on the side n: -1 means n, and -2 means n - 1."""
    corner: bool = False
    """The end was given in words, such as "top left". Its numbers then always count from 1."""
    in_code: bool = False


class Doubt(NamedTuple):
    """A line that seems to place an end, and was not understood."""

    line: int
    roles: tuple[Role, ...]
    marks_settle: bool
    """If this is true, the line can be ignored when the grid has markers for those ends."""


@dataclass
class Named:
    """Everything that a text says about its ends."""

    ends: list[End] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    base: int | None = None
    """The number that the text says it counts from, if it says so."""


class Counting(NamedTuple):
    """One way to count rows and columns: from 0 or 1, and in squares or thin-walled cells."""

    base: int
    in_cells: bool = False

    def position(self, end: End, plan: MarkedGrid) -> tuple[int, int]:
        """Return the end's row and column in squares, counted from 1."""
        return self._along(end.row, plan.rows), self._along(end.column, plan.cols)

    def _along(self, number: int, side: int) -> int:
        if number < 0:
            number += (side // 2 if self.in_cells else side) + 1
        return (number + 1 - self.base) * (2 if self.in_cells else 1)


def with_ends(plan: MarkedGrid, named: Named, *, thin: bool, may_be_swapped: bool) -> Reading:
    """Make the maze, using the likeliest counting that puts the named ends on floor."""
    marks = {Role.START: plan.starts, Role.EXIT: plan.goals}
    _check_doubts(named, marks)
    # "The start is at the top left" only points at a marker.
    ends = [end for end in named.ends if not (end.corner and marks[end.role])]
    if not ends:
        return choose_ends(plan)
    numbered = [end for end in ends if not end.corner]
    countings = _countings(numbered, named.base, thin)
    fitting = [way for way in countings if _fits(plan, ends, way, OPEN)]
    if not fitting and may_be_swapped and any(_fits(plan, ends, way, WALL) for way in countings):
        raise Refusal("ends-on-ones")
    inside = [way for way in countings if _fits(plan, ends, way, OPEN, WALL)]
    way = (fitting or inside or countings)[0]
    squares: dict[Role, list[int]] = {}
    for end in ends:
        square = plan.square(*_position(plan, end, way))
        if squares.setdefault(end.role, [square]) != [square]:
            raise Refusal("ends-differ", line=end.line)
    squares = marks | squares
    reading = choose_ends(replace(plan, starts=squares[Role.START], goals=squares[Role.EXIT]))
    notes = _notes(way, fitting, one_end=reading.rule == Rule.ONE_MARKER) if numbered else ()
    if reading.rule != Rule.ONE_MARKER:
        reading = replace(reading, rule=Rule.NAMED if way.base else Rule.NAMED_FROM_ZERO)
    return replace(reading, notes=notes)


def _check_doubts(named: Named, marks: dict[Role, list[int]]) -> None:
    """Refuse a line that was not understood, unless its ends are known in another way."""
    given = {end.role for end in named.ends}
    for doubt in named.doubts:
        if not all(role in given or (doubt.marks_settle and marks[role]) for role in doubt.roles):
            raise Refusal("end-not-understood", line=doubt.line)


def _countings(ends: list[End], stated: int | None, thin: bool) -> list[Counting]:
    """List the countings, likeliest first. People count from 1, and programs from 0."""
    numbers = {number for end in ends for number in (end.row, end.column)}
    from_zero = any(end.in_code for end in ends) or -2 in numbers
    bases = [0] if 0 in numbers else [0, 1] if from_zero else [1, 0]
    squares = [Counting(base) for base in (bases if stated is None else [stated])]
    cells = [Counting(way.base, in_cells=True) for way in squares if thin]
    return squares[:1] + cells + squares[1:]


def _fits(plan: MarkedGrid, ends: list[End], way: Counting, *allowed: int) -> bool:
    """Say whether this counting puts every end inside the grid, on an allowed kind of square."""
    return all(
        1 <= row <= plan.rows
        and 1 <= column <= plan.cols
        and plan.walls[plan.square(row, column)] in allowed
        for row, column in {_position(plan, end, way) for end in ends}
    )


def _position(plan: MarkedGrid, end: End, way: Counting) -> tuple[int, int]:
    if not end.corner:
        return way.position(end, plan)
    row, column = Counting(1).position(end, plan)
    if plan.walls[plan.square(row, column)] == OPEN or min(plan.rows, plan.cols) < 4:
        return row, column
    # Within an outer wall, the corner is the gap beside it or the square inside it.
    down, across = (1 if number > 0 else -1 for number in (end.row, end.column))
    near = [(row + down, column), (row, column + across), (row + down, column + across)]
    edge = plan.walls[: plan.cols] + plan.walls[-plan.cols :]
    edge += plan.walls[:: plan.cols] + plan.walls[plan.cols - 1 :: plan.cols]
    found = [place for place in near if plan.walls[plan.square(*place)] == OPEN]
    return found[0] if found and edge.count(OPEN) <= 2 else (row, column)


def _notes(way: Counting, fitting: list[Counting], *, one_end: bool) -> tuple[Note, ...]:
    notes = [Note("counted-from", {"base": way.base})] if one_end else []
    if any(other.in_cells for other in fitting):
        notes.append(Note("counted-in-cells" if way.in_cells else "counted-in-squares"))
    if Counting(1 - way.base, way.in_cells) in fitting:
        notes.append(Note("other-base-fits", {"base": 1 - way.base}))
    return tuple(notes)
