"""Places locked doors and their keys, working backwards from the exit.

Each door stands on a way that the player must take, and its key lies up a side branch in front of
it. The way to that key must then be taken too, so the next door may stand there.
"""

from dataclasses import replace
from string import ascii_lowercase

from bot.maze.generators.dice import Dice
from bot.maze.generators.draft import Draft
from bot.maze.generators.puzzles.branches import Branches, Unsuitable
from bot.maze.generators.thin import ThinDraft
from bot.maze.marks import Marks
from bot.maze.maze import Maze
from bot.maze.rules import Rules

_SHORTEST_DETOUR = 3


def with_keys(draft: Draft | ThinDraft, dice: Dice, count: int) -> Maze:
    maze = draft.maze()
    reach = Branches(maze, maze.start)
    newest_way = reach.way_to(maze.exit)
    needed = {maze.start, *newest_way}
    doors: dict[int, str] = {}
    keys: dict[int, str] = {}
    for number in range(count, 0, -1):
        letter = ascii_lowercase[number - 1]
        free = needed - {maze.start, maze.exit, *draft.bridges}
        # The doors should divide the maze into parts of about the same size.
        door = _place_door(reach, free, set(newest_way), len(reach.cells) // (number + 1))
        doors[door] = letter
        reach = Branches(maze, maze.start, doors)
        key = _place_key(reach, needed)
        keys[key] = letter
        newest_way = reach.way_to(key)
        needed.update(newest_way)
    marks = Marks(keys=tuple(sorted(keys.items())), locked_doors=tuple(sorted(doors.items())))
    return replace(maze, marks=marks).under(Rules(keys=True))


def _place_door(reach: Branches, free: set[int], newest_way: set[int], behind: int) -> int:
    """Return a corridor cell that shuts off about `behind` cells, and if possible the last key."""
    places = [c for c in reach.cells if c in free and len(reach.maze.neighbours(c)) == 2]
    if not places:
        raise Unsuitable
    return min(places, key=lambda c: abs(reach.size[c] - behind) * (1 if c in newest_way else 3))


def _place_key(reach: Branches, needed: set[int]) -> int:
    """Return the dead end that lies furthest from every way that is needed so far."""
    detour: dict[int, int] = {}
    for cell in reach.cells:
        detour[cell] = 0 if cell in needed else detour[reach.parent[cell]] + 1
    key = max(reach.dead_ends(), key=detour.__getitem__, default=reach.root)
    if detour[key] < _SHORTEST_DETOUR:
        raise Unsuitable
    return key
