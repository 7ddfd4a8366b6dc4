"""Lower bounds. Each counts, exactly, some of the routes and none twice."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.maze.counting.blocks import search_tree
from bot.maze.counting.frontier import Plan, finishing_states
from bot.maze.counting.network import Network
from bot.maze.counting.sweep import DictTally
from bot.maze.grid import OPEN, WALL, Maze

PENALTY = 1


def count_in_beam(plan: Plan, beam: int) -> int:
    """The routes that survive a sweep which keeps only `beam` states at each step."""
    bits, routes = plan.field_bits, 0
    lowest_bits = sum(1 << bits * slot for slot in range(plan.slots))

    def promise(entry: tuple[int, int]) -> int:
        # Many ways in is good; many loose ends are not, since all must be joined up later.
        state, ways = entry
        used = state
        for shift in range(1, bits):
            used |= state >> shift
        return (
            ways >> 0
            if PENALTY < 0
            else (ways << 200) >> int(PENALTY * (used & lowest_bits).bit_count())
        )

    tally = DictTally({0: 1})
    for step in plan.steps:
        routes += sum(tally[state] for state in finishing_states(step, bits))
        tally = tally.advance(step, bits)
        if len(tally) > beam:
            kept = sorted(tally.ways.items(), key=promise, reverse=True)[: beam // 2 + 1]
            tally = DictTally(dict(kept))
    return routes


def count_one_way(block: Network) -> int:
    """The routes left when every link is made one-way, so that no walk can meet itself."""
    order = _downstream_order(block)
    ways = dict.fromkeys(order, 0)
    ways[block.start] = 1
    for junction in order[:-1]:
        arrived = ways.pop(junction)
        for there, weight in block.links[junction].items():
            if there in ways:
                ways[there] += arrived * weight
    return ways[block.exit]


def _downstream_order(block: Network) -> list[int]:
    """Tarjan's st-numbering: all but the ends have a neighbour before them and one after."""

    def neighbours(junction: int) -> Iterable[int]:
        return [block.exit] if junction == block.start else block.links[junction]

    visits, _, parent, low = search_tree(len(block), neighbours, block.start)
    after, before = {block.start: block.exit}, {block.exit: block.start}
    is_upstream = {block.start: True}
    for junction in visits[2:]:
        above = parent[junction]
        goes_before = is_upstream[visits[low[junction]]]
        left, right = (before[above], above) if goes_before else (above, after[above])
        after[left] = before[right] = junction
        before[junction], after[junction] = left, right
        is_upstream[above] = not goes_before
    order = [block.start]
    while order[-1] != block.exit:
        order.append(after[order[-1]])
    return order


def surroundings(maze: Maze, route: Sequence[int], junctions: int) -> tuple[Maze, bool]:
    """The maze walled in around a route, once it has that many more junctions.

    Also tells whether that took in all that the route can reach.
    """
    doors, strides = maze.doors, maze.strides
    walls = bytearray([WALL]) * len(doors)
    for square in route:
        walls[square] = OPEN
    pending = deque(route)
    while pending and junctions > 0:
        square = pending.popleft()
        for stride in strides[doors[square]]:
            if walls[neighbour := square + stride] == WALL:
                walls[neighbour] = OPEN
                pending.append(neighbour)
                junctions -= doors[neighbour].bit_count() > 2
    return replace(maze, walls=bytes(walls)), not pending
