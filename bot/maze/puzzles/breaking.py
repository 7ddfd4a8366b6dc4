"""With `break=2`, one may step into a wall twice. Stepping into the same wall again counts too."""

from collections.abc import Sequence

import numpy as np

from bot.maze.maze import OPEN, WALL
from bot.maze.puzzles.twist import Ports, Situation, State, Twist


class Breaking(Twist):
    depends_on_state = True

    def doors(self, ports: Ports) -> Ports:
        maze, tiling = self.maze, self.maze.tiling
        ports = tiling.open_ports(np.zeros(maze.count, np.uint8))
        if maze.rules.moves == 8 and not maze.rules.corners:
            is_floor = maze.matrix.ravel() == OPEN
            for port in range(1, tiling.ports, 2):
                cells = np.flatnonzero(ports & 1 << port)
                left = is_floor[tiling.beyond(cells, port - 1)]
                right = is_floor[tiling.beyond(cells, (port + 1) % tiling.ports)]
                ports[cells[~(left & right)]] ^= 1 << port
        return ports

    def blocks(self, state: State, cell: int) -> bool:
        return self.maze.solid[cell] == WALL and state.breaks >= self.maze.rules.breaks

    def enter(self, state: State, port: int, entered: int) -> State:
        if self.maze.solid[entered] == WALL:
            return state._replace(breaks=state.breaks + 1)
        return state

    def describe(self, state: State, passed: Sequence[int], situation: Situation) -> None:
        situation.broken.update(cell for cell in passed if self.maze.solid[cell] == WALL)
        situation.breaks_left = self.maze.rules.breaks - state.breaks
