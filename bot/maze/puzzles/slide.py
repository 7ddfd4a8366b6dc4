"""On ice, one keeps going until something blocks the way. Every square passed counts as a move.

A slide picks up what it passes, and goes on from a portal's twin. A locked door stops it as a wall
does, and so does standing on an arrow that points another way.
"""

from collections.abc import Callable

from bot.maze.puzzles.twist import Move, State, Stop, Twist


class Slide(Twist):
    depends_on_state = True

    def extend(self, move: Move, step: Callable[[State, int], Move | Stop]) -> Move | None:
        cells, state, cost = list(move.cells), move.state, move.cost
        stood_on = {state.cell}
        while isinstance(onward := step(state, move.direction - 1), Move):
            state = onward.state
            if state.cell in stood_on:  # Portals have made a loop that never ends.
                return None
            stood_on.add(state.cell)
            cells += onward.cells
            cost += onward.cost
        if onward is Stop.FATAL:
            return None
        return Move(move.direction, tuple(cells), state, cost, len(stood_on))
