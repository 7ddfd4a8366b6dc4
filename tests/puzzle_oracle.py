"""Random puzzles, and their graphs of states, built by networkx from rows and columns alone."""

import math
import random
from dataclasses import replace

import networkx as nx

from bot.maze.marks import Marks
from bot.maze.refusal import Refusal
from bot.maze.rules import Rules
from tests.oracle import graph_of, scattered

WAYS = {"E": (0, 1), "S": (1, 0), "W": (0, -1), "N": (-1, 0)}
SLANTS = {"SE": (1, 1), "SW": (1, -1), "NW": (-1, -1), "NE": (-1, 1)}
SOLVED = "solved"


def random_puzzles(seed, count):
    rng = random.Random(seed)
    while count:
        maze = scattered(rng, rng.randint(3, 5), rng.randint(4, 5), rng.choice([0.05, 0.2]))
        free = [c for c, wall in enumerate(maze.solid) if not wall and c != maze.start]
        rng.shuffle(free)
        if len(free) < 11:
            continue
        a, b, c, d, e, f, g, h, i, j, k = free[:11]
        arrows = ((j, rng.choice("ESWN")), (k, rng.choice("ESWN")))
        keys, doors = ((d, "a"), (e, "b")), ((f, "a"),)
        marks = Marks((a, b, c), keys, doors, ((g, h),), arrows, (i,), rng.random() < 0.7)
        choices = {
            "goals": rng.choice(["all", "all", "any"]),
            "only": rng.choice(["E S", "E S W", "N W S"]),
            "breaks": rng.randint(1, 2),
            "turn": rng.choice([1, 5]),
            "exit": "edge",
            "moves": 8,
            "diagonal": "sqrt2",
            "corners": False,
            "order": "N W S E",
        } | dict.fromkeys(["keys", "portals", "slide", "arrows", "fire", "costs"], True)
        chosen = {name: value for name, value in choices.items() if rng.random() < 0.25}
        if "turn" in chosen:
            chosen["facing"] = rng.choice(["", "E", "N"])
        terrain = bytes(rng.choice([1, 1, 2, 7]) for _ in maze.solid)
        try:
            maze = replace(maze, marks=marks, terrain=terrain).under(Rules(**chosen))
        except Refusal:
            continue
        if maze.is_puzzle:
            count -= 1
            yield maze


class Oracle:
    """A state is (square, things picked up, walls broken, last direction, time)."""

    def __init__(self, maze):
        self.maze, self.rules, self.marks = maze, maze.rules, maze.marks
        rules, marks = self.rules, self.marks
        self.ways = WAYS | SLANTS if rules.moves == 8 else WAYS
        self.twins = {a: b for pair in marks.portals for a, b in (pair, pair[::-1])}
        self.burns = nx.shortest_path_length(graph_of(maze), marks.fire[0]) if rules.fire else {}
        self.things = dict(marks.keys) if rules.keys else {}
        self.things |= {goal: goal for goal in marks.goals if rules.goals == "all"}
        self.start = (maze.start, frozenset(), 0, rules.facing, 0)
        self.graph = nx.MultiDiGraph()
        self.graph.add_nodes_from([self.start, SOLVED])
        pending = [self.start]
        for state in pending:
            if self.is_solved(state):
                self.graph.add_edge(state, SOLVED, weight=0)
                continue
            for way in self.ways:
                if move := self.move(state, way):
                    if move[0] not in self.graph:
                        pending.append(move[0])
                    self.graph.add_edge(state, move[0], weight=move[1])

    def least(self, weight="weight"):
        return nx.shortest_path_length(self.graph, self.start, weight=weight).get(SOLVED)

    def is_solved(self, state):
        maze, rules, marks = self.maze, self.rules, self.marks
        square, held = state[:2]
        if rules.goals == "any":
            return square in marks.goals
        if rules.goals == "all" and not held >= set(marks.goals):
            return False
        row, column = divmod(square, maze.cols)
        is_border = row in (0, maze.rows - 1) or column in (0, maze.cols - 1)
        if rules.exit and is_border and not maze.solid[square]:
            return True
        if marks.has_exit or rules.exit:
            return marks.has_exit and square == maze.exit
        return bool(rules.goals) or held >= {"a", "b"}

    def move(self, state, way):
        cost = 0
        for _ in range(100):
            step = self.step(state, way)
            if step is None:
                return (state, cost) if cost else None
            if step == "burnt":
                return None
            state, cost = step[0], cost + step[1]
            if not self.rules.slide:
                return state, cost
        return None

    def step(self, state, way):
        maze, rules, marks = self.maze, self.rules, self.marks
        square, held, broken, facing, time = state
        (row, column), (down, across) = divmod(square, maze.cols), self.ways[way]
        there = square + down * maze.cols + across
        if not (0 <= row + down < maze.rows and 0 <= column + across < maze.cols):
            return None
        door = dict(marks.locked_doors).get(there) if rules.keys else None
        beside = maze.solid[square + across] or maze.solid[square + down * maze.cols]
        if (
            (rules.only and way not in rules.only.split())
            or (rules.arrows and dict(marks.arrows).get(square, way) != way)
            or (down and across and beside and not rules.corners)
            or broken + maze.solid[there] > rules.breaks
            or (door and door not in held)
        ):
            return None
        cost = maze.terrain[there] if rules.costs else 1
        cost *= math.sqrt(2) if down and across and rules.diagonal == "sqrt2" else 1
        if facing:
            angle = math.atan2(down, across) - math.atan2(*self.ways[facing])
            cost += rules.turn * round(abs(math.remainder(angle, math.tau)) / math.pi * 4) / 2
        landing = self.twins.get(there, there) if rules.portals else there
        time = min(time + 1, max(self.burns.values(), default=0))
        if min(self.burns.get(there, math.inf), self.burns.get(landing, math.inf)) <= time:
            return "burnt"
        held |= {self.things[there]} if there in self.things else set()
        return (landing, held, broken + maze.solid[there], way if rules.turn else "", time), cost
