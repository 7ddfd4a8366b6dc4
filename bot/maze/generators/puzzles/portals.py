"""Walls a maze off into separate parts, and joins the parts with portals.

A chain of parts leads from the start to the exit, and the other parts lead nowhere. Each portal
lies in a dead end, where it blocks no corridor and can always be taken back.
"""

from dataclasses import replace

import numpy as np

from bot.maze.generators.dice import Dice
from bot.maze.generators.draft import Draft
from bot.maze.generators.puzzles.branches import Branches, Unsuitable
from bot.maze.generators.thin import ThinDraft
from bot.maze.marks import Marks
from bot.maze.maze import Maze
from bot.maze.rules import Rules


def with_portals(draft: Draft | ThinDraft, dice: Dice, count: int) -> Maze:
    roots = _divide(draft, count + 1)
    maze = draft.maze()
    others = dice.shuffled(np.array(roots[2:], np.int64)).tolist()
    decoys, between = others[: count // 3], others[count // 3 :]
    chain = [maze.start, *between, maze.exit]
    links = [(chain[index], chain[index + 1]) for index in range(len(chain) - 1)]
    links += [(chain[dice.roll(len(chain) - 1)], decoy) for decoy in decoys]
    newest = {root: root for root in roots}
    taken: list[int] = []
    for root in (root for link in links for root in link):
        # A portal lies as far as possible from the last one in its part, or from the part's end.
        free = [cell for cell in Branches(maze, newest[root]).dead_ends() if cell not in taken]
        if not free:
            raise Unsuitable
        newest[root] = free[-1]
        taken.append(free[-1])
    pairs = sorted((min(pair), max(pair)) for pair in zip(taken[::2], taken[1::2], strict=True))
    return replace(maze, marks=Marks(portals=tuple(pairs))).under(Rules(portals=True))


def _divide(draft: Draft | ThinDraft, parts: int) -> list[int]:
    """Part the start from the exit, and then keep halving the largest part.

    Return one cell of each part. The first two are the start and the exit.
    """
    whole = Branches(draft.maze(), draft.start)
    _halve(draft, whole, whole.way_to(draft.exit))
    roots = [draft.start, draft.exit]
    while len(roots) < parts:
        maze = draft.maze()
        largest = max((Branches(maze, root) for root in roots), key=lambda part: len(part.cells))
        roots.append(_halve(draft, largest, largest.cells[1:]))
    return roots


def _halve(draft: Draft | ThinDraft, part: Branches, among: list[int]) -> int:
    """Put a wall in front of one of these cells, near the middle of the part. Return that cell."""
    places = [
        cell
        for cell in among
        if part.parent[cell] != part.root and draft.can_wall_off(part.maze, part.parent[cell], cell)
    ]
    if not places:
        raise Unsuitable
    cell = min(places, key=lambda cell: abs(2 * part.size[cell] - len(part.cells)))
    draft.wall_off(part.parent[cell], cell)
    return cell
