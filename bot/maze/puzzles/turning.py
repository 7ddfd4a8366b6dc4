"""Each quarter turn costs `turn=` more. Turning round is two, and a turn of 45° is half of one."""

from bot.maze.puzzles.twist import State, Twist


class Turning(Twist):
    depends_on_state = True

    def begin(self, state: State) -> State:
        rules = self.maze.rules
        return state._replace(facing=rules.points.index(rules.facing)) if rules.facing else state

    def enter(self, state: State, port: int, entered: int) -> State:
        return state._replace(facing=port)

    def extra_cost(self, state: State, port: int) -> int:
        if state.facing < 0:
            return 0
        rules = self.maze.rules
        clockwise = (port - state.facing) % rules.moves
        ports_turned = min(clockwise, rules.moves - clockwise)
        return rules.turn * rules.unit * ports_turned * 4 // rules.moves
