"""Reduces a maze to junctions and weighted links: a far smaller graph with as many routes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from bot.maze.counting.biconnected import Block, blocks_between
from bot.maze.maze import Maze

Links = dict[int, int]
"""This counts the ways to each neighbouring junction that pass no other junction."""


@dataclass(frozen=True)
class Network:
    """Junctions are numbered from zero, in reading order."""

    links: list[Links]
    columns: list[int]
    """This is the grid column of each junction."""
    start: int
    exit: int

    def __len__(self) -> int:
        return len(self.links)


def network_of(maze: Maze) -> Network:
    """Turn each corridor into one link. The maze must have had its dead ends filled."""
    doors, strides = maze.doors, maze.strides
    squares = sorted({maze.start, maze.exit, *np.flatnonzero(maze.door_counts > 2).tolist()})
    junctions = {square: junction for junction, square in enumerate(squares)}
    links: list[Links] = [{} for _ in squares]
    walked = set()
    for origin, here in junctions.items():
        for stride in strides[doors[origin]]:
            if (origin, stride) in walked:
                continue
            square = origin + stride
            while square not in junctions:
                one, other = strides[doors[square]]
                stride = other if one == -stride else one
                square += stride
            walked.add((square, -stride))
            if (there := junctions[square]) != here:
                links[here][there] = links[there][here] = links[here].get(there, 0) + 1
    columns = maze.tiling.columns(squares)
    return Network(links, columns, junctions[maze.start], junctions[maze.exit])


def split(network: Network) -> tuple[list[int], list[Network]]:
    """Return plain factors and tangled blocks, whose route counts multiply to the network's."""
    blocks = blocks_between(len(network), network.links.__getitem__, network.start, network.exit)
    if blocks is None:
        return [0], []
    factors, tangles = [], []
    for block in blocks:
        links = _links_within(network, block)
        _merge_links(links, keep=(block.entrance, block.exit))
        if len(links) == 2:
            factors.append(links[block.entrance][block.exit])
        else:
            tangles.append(_renumber(network, block, links))
    return factors, tangles


def _links_within(network: Network, block: Block) -> dict[int, Links]:
    inside = {block.entrance, *block.places}
    return {
        here: {there: ways for there, ways in network.links[here].items() if there in inside}
        for here in sorted(inside)
    }


def _merge_links(links: dict[int, Links], keep: Iterable[int]) -> None:
    """Links in a row multiply and links side by side add, until no junction has only two."""
    pending = list(links)
    while pending:
        middle = pending.pop()
        if len(links.get(middle, ())) != 2 or middle in keep:
            continue
        (left, ways_in), (right, ways_out) = links.pop(middle).items()
        del links[left][middle], links[right][middle]
        links[left][right] = links[right][left] = links[left].get(right, 0) + ways_in * ways_out
        pending += left, right


def _renumber(network: Network, block: Block, links: Mapping[int, Links]) -> Network:
    numbers = {junction: number for number, junction in enumerate(links)}
    return Network(
        [{numbers[there]: ways for there, ways in each.items()} for each in links.values()],
        [network.columns[junction] for junction in links],
        numbers[block.entrance],
        numbers[block.exit],
    )
