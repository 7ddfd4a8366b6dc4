"""Two twists make doors one-way: `only=` does so everywhere, and an arrow on its own square."""

import numpy as np

from bot.maze.puzzles.twist import Ports, Twist


class Only(Twist):
    def doors(self, ports: Ports) -> Ports:
        rules = self.maze.rules
        allowed = sum(1 << rules.points.index(point) for point in set(rules.only.split()))
        return ports & np.uint8(allowed)


class Arrows(Twist):
    def doors(self, ports: Ports) -> Ports:
        ports = ports.copy()
        for cell, point in self.maze.marks.arrows:
            ports[cell] &= 1 << self.maze.rules.points.index(point)
        return ports
