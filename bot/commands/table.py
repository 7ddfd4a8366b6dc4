"""The one table of commands. It feeds dispatch, `/help`, Telegram's menu and the buttons."""

from bot.commands import allpaths, help, language, matrix, maze, own_maze, solve, study
from bot.commands.context import Command
from bot.language import LANGUAGES
from bot.maze.solvers import SOLVERS

PLAIN_MESSAGE = ""

COMMANDS = {
    "maze": Command(maze.maze),
    "path": Command(solve.path, buttons=""),
    "shortest": Command(solve.shortest, buttons="|gif"),
    "allpaths": Command(allpaths.allpaths, buttons=""),
    "solve": Command(solve.solve, buttons="|".join(["", *SOLVERS])),
    "compare": Command(study.compare, buttons=f"(({'|'.join(SOLVERS)}) ?){{0,4}}"),
    "build": Command(study.build, buttons=""),
    "info": Command(study.info, buttons=""),
    "ends": Command(own_maze.ends, buttons="([a-z]( [a-z])?)?"),
    "matrix": Command(matrix.matrix, buttons="|path"),
    "language": Command(language.language, buttons="|".join(LANGUAGES)),
    "help": Command(help.help_, buttons=""),
    "start": Command(help.start),
    "another": Command(maze.another, listed=False, buttons=""),
    "swap": Command(own_maze.swap, listed=False, buttons=""),
    "open": Command(own_maze.open_, listed=False, buttons=""),
    "routes": Command(allpaths.routes, listed=False, buttons=""),
    PLAIN_MESSAGE: Command(own_maze.message, listed=False),
}

TYPED = [name for name, command in COMMANDS.items() if command.listed]
