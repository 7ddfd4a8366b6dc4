"""Turns a grid into a maze by choosing its ends, and records how they were chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import groupby
from typing import Any

from bot.maze.distances import UNREACHED, distances_from
from bot.maze.maze import OPEN, WALL, Maze
from bot.maze.refusal import Refusal


class Rule(StrEnum):
    """The way in which the ends were chosen. The message `ends-` plus the value explains it."""

    NAMED = "named"
    NAMED_FROM_ZERO = "named-from-zero"
    MARKERS = "markers"
    NEAREST_GOAL = "nearest-goal"
    COLOURED_MARKS = "coloured-marks"
    CHOSEN = "chosen"
    ONE_MARKER = "one-marker"
    CORNERS = "corners"
    GAPS = "gaps"
    RIM_TO_CENTRE = "rim-to-centre"
    FIRST_AND_LAST = "first-and-last"


@dataclass(frozen=True)
class MarkedGrid:
    """A grid as it was read, with whatever ends were marked on it."""

    rows: int
    cols: int
    walls: bytes
    starts: list[int] = field(default_factory=list)
    goals: list[int] = field(default_factory=list)

    def square(self, row: int, column: int) -> int:
        """Return the square at a row and column counted from 1. Refuse one outside the grid."""
        if not (1 <= row <= self.rows and 1 <= column <= self.cols):
            raise Refusal(
                "end-outside", row=row, column=column, rows=self.rows, cols=self.cols, base=1
            )
        return (row - 1) * self.cols + column - 1

    def check_size(self, rows: int, cols: int) -> None:
        """Refuse the grid if its size is not the one that the text states."""
        if (self.rows, self.cols) != (rows, cols):
            raise Refusal(
                "size-differs", rows=self.rows, cols=self.cols, said_rows=rows, said_cols=cols
            )

    def maze(self, start: int, exit: int) -> Maze:
        return Maze.of_blocks(self.rows, self.cols, self.walls, start, exit)


@dataclass(frozen=True)
class Note:
    """Names a message in the catalogues and the values that fill it."""

    message: str
    values: Mapping[str, str | int] = field(default_factory=dict)


@dataclass(frozen=True)
class Reading:
    """A maze that was read, with what the user should be told about how we read it."""

    maze: Maze
    rule: Rule
    notes: tuple[Note, ...] = ()
    """These short lines tell the user how the maze was read."""
    unused: tuple[tuple[int, str], ...] = ()
    """The number and text of each line, or part of a line, that played no part."""
    thin: bool = False
    """The grid stands for thin-walled cells: a side of n cells is 2n + 1 squares."""
    open_digit: int | None = None
    """The digit that we took for floor, if the maze was a matrix of 0 and 1."""
    is_offer: bool = False
    """We guessed that the digits are costs, so the user must confirm it."""


def choose_ends(plan: MarkedGrid) -> Reading:
    """Use the marked ends, and choose any that are missing."""
    if OPEN not in plan.walls:
        raise Refusal("all-wall")
    if len(plan.starts) > 1:
        row, column = divmod(plan.starts[1], plan.cols)
        raise Refusal("second-start", row=row + 1, column=column + 1)
    if plan.starts and plan.goals:
        rule = Rule.MARKERS if len(plan.goals) == 1 else Rule.NEAREST_GOAL
        return Reading(_to_nearest_goal(plan, plan.starts[0]), rule)
    start, exit, rule = _unmarked_ends(plan)
    if not plan.starts and not plan.goals:
        return Reading(plan.maze(start, exit), rule)
    marked = (plan.starts or plan.goals)[0]
    other = _other_end(plan, marked, (start, exit))
    maze = plan.maze(marked, other) if plan.starts else _to_nearest_goal(plan, other)
    return Reading(maze, Rule.ONE_MARKER)


def _to_nearest_goal(plan: MarkedGrid, start: int) -> Maze:
    maze = plan.maze(start, plan.goals[0])
    if len(plan.goals) == 1:
        return maze
    moves = distances_from(maze, start)
    reachable = [goal for goal in plan.goals if moves[goal] != UNREACHED]
    return replace(maze, exit=min(reachable, key=moves.__getitem__, default=maze.exit))


def _unmarked_ends(plan: MarkedGrid) -> tuple[int, int, Rule]:
    if plan.walls[0] == plan.walls[-1] == OPEN:
        return 0, len(plan.walls) - 1, Rule.CORNERS
    if len(gaps := outer_gaps(plan)) == 2:
        return gaps[0], gaps[1], Rule.GAPS
    return plan.walls.index(OPEN), plan.walls.rindex(OPEN), Rule.FIRST_AND_LAST


def _other_end(plan: MarkedGrid, marked: int, unmarked: tuple[int, int]) -> int:
    """Return the gap, or else the default end, that is farthest from the marked square."""

    def apart(square: int) -> int:
        rows, cols = zip(divmod(square, plan.cols), divmod(marked, plan.cols), strict=True)
        return abs(rows[0] - rows[1]) + abs(cols[0] - cols[1])

    return max([gap for gap in outer_gaps(plan) if gap != marked] or unmarked, key=apart)


def outer_gaps(plan: MarkedGrid) -> list[int]:
    """Return the middle of each gap in the outer wall, or none if the border is mostly open."""
    cols, count = plan.cols, len(plan.walls)
    clockwise = [*range(cols), *range(cols - 1, count, cols)]
    clockwise += [*range(count - 1, count - cols - 1, -1), *range(count - cols, -1, -cols)]
    border = list(dict.fromkeys(clockwise))
    walled = [plan.walls[square] for square in border]
    if 2 * sum(walled) <= len(border):
        return []
    # Starting on a wall keeps a gap at the corner in one piece.
    border = border[walled.index(WALL) :] + border[: walled.index(WALL)]
    runs = (list(run) for wall, run in groupby(border, plan.walls.__getitem__) if not wall)
    return sorted(sorted(run)[(len(run) - 1) // 2] for run in runs)


def swapped(reading: Reading) -> Reading:
    """Swap wall and floor, for those who write 1 for open. Marked ends stay where they are."""
    maze, walls = reading.maze, bytearray((reading.maze.matrix ^ WALL).tobytes())
    if reading.rule in (Rule.MARKERS, Rule.NEAREST_GOAL, Rule.COLOURED_MARKS):
        walls[maze.start] = walls[maze.exit] = OPEN
        found = Reading(replace(maze, solid=bytes(walls)), reading.rule)
    else:
        found = choose_ends(MarkedGrid(maze.rows, maze.cols, bytes(walls)))
    digit = None if reading.open_digit is None else 1 - reading.open_digit
    rules = replace(maze.rules, costs=False)
    return replace(found, maze=found.maze.under(rules), open_digit=digit)


def ruled(reading: Reading, changes: Mapping[str, Any]) -> Reading:
    """Apply changes to the rules. Changing a matrix's open digit swaps its wall and floor."""
    if reading.open_digit is not None and changes.get("open") == 1 - reading.open_digit:
        reading = swapped(reading)
    return replace(reading, maze=reading.maze.under(replace(reading.maze.rules, **changes)))
