"""The ways to edit a maze, written once for the chat, the page and the terminal.

An edit never changes a stored maze. It gives a new one, which the caller stores under a new code.
"""

import re
from dataclasses import replace

from bot.core import options
from bot.core.context import Context
from bot.core.jobs import reading
from bot.core.jobs.findings import Gridded
from bot.maze.maze import Maze
from bot.maze.refusal import Refusal
from bot.maze.tilings import Squares
from bot.readers.marked_grid import Reading, Rule
from bot.readers.rule_words import Changes, in_words, read_rules
from bot.storage.mazes import Saved


def parse_ends(maze: Maze, argument: str) -> tuple[int, int]:
    """Return the cells of the start and the exit, from two rows and columns such as `2 1 10 11`."""
    words = re.sub(r"\bto\b|->|[(),;→\[\]]", " ", options.normalised(argument)).split()
    if len(words) != 4 or not all(re.fullmatch("-?[0-9]{1,9}", word) for word in words):
        as_now = (*maze.position(maze.start), *maze.position(maze.exit))
        raise Refusal("ends-how", example="/ends {} {} {} {}".format(*as_now))
    numbers = list(map(int, words))
    return maze.cell(*numbers[:2]), maze.cell(*numbers[2:])


def parse_rules(argument: str) -> Changes:
    """Return the changes that words such as `moves=8 base=0` ask for."""
    return read_rules(" ".join(options.words(argument)))


def with_ends(before: Reading, start: int, exit: int) -> Reading:
    """Return the same maze between two other cells. A cell that is a wall is refused."""
    moved = replace(before.maze, start=start, exit=exit)
    return Reading(moved, Rule.CHOSEN, thin=before.thin, open_digit=before.open_digit)


async def move_ends(context: Context, saved: Saved, start: int, exit: int) -> Gridded:
    """Draw the maze between two other cells."""
    return await context.work(saved.squares, reading.draw, with_ends(saved.as_read, start, exit))


async def swap(context: Context, saved: Saved) -> Gridded:
    """Draw the maze with wall and floor swapped, if they may have been read the wrong way round."""
    if not saved.can_swap:
        raise Refusal("cannot-swap")
    return await context.work(saved.squares, reading.swap, saved.as_read)


async def change_rules(context: Context, saved: Saved, changes: Changes) -> Gridded:
    """Draw the maze under the changed rules."""
    return await context.work(saved.squares, reading.change_rules, saved.as_read, changes)


def rules_to_offer(maze: Maze) -> set[str]:
    """Return the names of the rules that make a difference to this maze."""
    names = {"base"}
    if maze.is_blocks:
        names.add("moves")
        if maze.terrain is None:
            names.add("open")
    if maze.terrain is not None:
        names.add("costs")
    if maze.rules.moves == 8:
        names |= {"diagonal", "corners"}
    if isinstance(maze.tiling, Squares):
        names.add("order")
    return names


def chosen_order(maze: Maze) -> str:
    """Return the order of directions in letters, such as DLRU, or "" if none was chosen."""
    return in_words(maze.rules).partition("order=")[2].partition(" ")[0]
