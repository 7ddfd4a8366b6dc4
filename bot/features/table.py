"""The one table of commands. It feeds dispatch, `/help`, Telegram's menu and the buttons."""

from bot.core.buttons import MORE
from bot.core.context import PLAIN_MESSAGE, Command
from bot.core.solver_options import ON_A_BUTTON
from bot.features.contests import daily_commands, daily_post, race_commands, race_results, records
from bot.features.coursework import commands
from bot.features.help import commands as help
from bot.features.help import messages, start
from bot.features.making import another
from bot.features.making import commands as maze
from bot.features.own_maze import commands as own_maze
from bot.features.playing import challenge_commands, chat_board, daily_attempt, finish
from bot.features.playing import commands as play
from bot.features.printing import commands as printing
from bot.features.solving import commands as solve
from bot.features.solving import study
from bot.language import LANGUAGES
from bot.maze.solvers import SOLVERS
from bot.readers.pointing import POINTER

SOLVER = "|".join(SOLVERS)
FORM = "|".join(commands.FORMS)

COMMANDS = {
    "maze": Command(maze.maze, buttons="|".join(start.SHAPES), stands_alone=True),
    "shape": Command(maze.shape),
    "path": Command(solve.path, buttons="", reveals=True),
    "shortest": Command(solve.shortest, buttons="|gif|clean", reveals=True),
    "allpaths": Command(solve.allpaths, buttons="", reveals=True),
    "solve": Command(solve.solve, buttons=f"|{ON_A_BUTTON}( numbers)?", reveals=True),
    "route": Command(commands.route, buttons=f"({ON_A_BUTTON} )?({FORM})?", reveals=True),
    "check": Command(commands.check, reveals=True),
    "steps": Command(commands.steps, buttons=ON_A_BUTTON, reveals=True),
    "rules": Command(own_maze.rules, buttons=own_maze.ON_A_BUTTON),
    "compare": Command(study.compare, buttons=f"(({SOLVER}) ?){{0,4}}", reveals=True),
    "build": Command(study.build, buttons="", reveals=True),
    "info": Command(study.info, buttons="", reveals=True),
    "matrix": Command(commands.matrix, buttons="|path"),
    "ends": Command(own_maze.ends, buttons=f"(?:{POINTER} ?){{0,2}}"),
    "play": Command(play.play, buttons="|fog"),
    "hint": Command(play.by_command("hint")),
    "undo": Command(play.by_command("undo")),
    "giveup": Command(play.by_command("quit")),
    "challenge": Command(challenge_commands.challenge),
    "share": Command(maze.share, buttons=""),
    "race": Command(race_commands.race, buttons="", stands_alone=True),
    "endrace": Command(race_commands.endrace),
    "daily": Command(daily_commands.daily, buttons="", stands_alone=True),
    "top": Command(records.top),
    "stats": Command(records.stats),
    "privacy": Command(records.privacy),
    "forget": Command(records.forget, buttons="yes", check=records.check_forget),
    "print": Command(printing.print_, buttons=printing.PRINT_BUTTONS, stands_alone=True),
    "language": Command(help.language, buttons="|".join(LANGUAGES), stands_alone=True),
    "help": Command(help.help_, buttons="", stands_alone=True),
    "start": Command(start.start),
    # Only buttons and the `wish-` words of the catalogues reach these.
    "another": Command(
        another.another, listed=False, buttons=another.ON_A_BUTTON, stands_alone=True
    ),
    "shapes": Command(start.shapes, listed=False, buttons="", stands_alone=True),
    "mine": Command(start.mine, listed=False, buttons="", stands_alone=True),
    "stop": Command(messages.stop, listed=False),
    MORE: Command(messages.more, listed=False, buttons=""),
    "routes": Command(solve.routes, listed=False, buttons="", reveals=True),
    "swap": Command(own_maze.swap, listed=False, buttons=""),
    "point": Command(own_maze.point, listed=False, buttons=f"(?:{POINTER} ?){{0,2}}"),
    "open": Command(maze.open_, listed=False, buttons=""),
    "move": Command(
        play.move, listed=False, buttons="|".join(chat_board.TAPS), check=play.check_tap
    ),
    "replay": Command(finish.replay, listed=False, buttons="", check=play.check_tap),
    "film": Command(
        race_results.film, listed=False, buttons="", check=race_results.check_ended_here
    ),
    "rematch": Command(
        race_commands.rematch, listed=False, buttons="|fog", check=race_commands.check_rematch
    ),
    # The bot gives itself these, most of them by timers.
    "attempt": Command(daily_attempt.attempt_daily, listed=False),
    "racestart": Command(race_commands.countdown_over, listed=False),
    "startboard": Command(play.hand_out_board, listed=False),
    "scoreboard": Command(race_commands.refresh, listed=False),
    "alldone": Command(race_commands.all_done, listed=False),
    "deadline": Command(race_commands.deadline, listed=False),
    "dailypost": Command(daily_commands.scheduled_post, listed=False),
    "dailyboard": Command(daily_post.refresh, listed=False),
    "challenged": Command(challenge_commands.tell_sender, listed=False),
    "emptylog": Command(records.empty_log, listed=False),
    "greet": Command(start.greet, listed=False),
    "hiddenfiles": Command(start.hidden_files, listed=False),
    "flooded": Command(messages.flooded, listed=False),
    PLAIN_MESSAGE: Command(messages.message, listed=False),
}

TYPED = [name for name, command in COMMANDS.items() if command.listed]
