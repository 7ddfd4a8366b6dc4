"""The page's words, a maze, and a solver's steps through it."""

import json
import time

from aiohttp import web
from sqlalchemy import Connection

from bot.chat.links import Way, link, parse_payload
from bot.games import lock
from bot.games.play import check_fits_board
from bot.jobs import describing, watching
from bot.language import messages_starting
from bot.maze.refusal import Refusal
from bot.maze.solvers import SOLVERS
from bot.maze.tilings import BLOCKS
from bot.storage import contests, mazes
from bot.storage.mazes import Saved
from bot.web import workshop_api
from bot.web.calls import ApiCall, Json, compressed


async def setup(call: ApiCall) -> Json:
    has_workshop = not call.context.services.bot_name
    return {
        "language": call.context.say.language,
        "words": {
            name.removeprefix("page-"): call.words(name) for name in messages_starting("page-")
        },
        "solvers": {name: call.words(f"name-{name}") for name in SOLVERS},
        "guest": call.visitor.is_guest,
        "workshop": has_workshop,
        **(workshop_api.choices(call) if has_workshop else {}),
    }


def linked_maze(db: Connection, payload: str) -> Saved:
    """The maze that a link leads to. The page's links have the same payloads as `/start`."""
    way, code = parse_payload(payload) or (Way.SHOW, "")
    if way == Way.ENTER and (invited := contests.invited(db, code)):
        code = invited[0].maze
    saved = mazes.load(db, code)
    if saved is None:
        raise Refusal("unknown-code")
    if not isinstance(saved, Saved):
        raise Refusal("web-needs-grid")
    check_fits_board(saved.maze.rows, saved.maze.cols, refusal="web-too-many-squares")
    return saved


async def maze(call: ApiCall) -> Json:
    """Blocks are all here, in `walls`. For any other kind, the page goes on to ask for `cells`."""
    db, bot_name = call.context.db, call.context.services.bot_name
    saved = await db.run(linked_maze, call.http.match_info["link"])
    grid = saved.maze
    return {
        "code": saved.code,
        "kind": grid.kind,
        "rows": grid.rows,
        "cols": grid.cols,
        **({"walls": "".join(map(str, grid.solid))} if grid.kind == BLOCKS else {}),
        "start": grid.start,
        "exit": grid.exit,
        "playable": saved.solvable and grid.start != grid.exit,
        "locked": await db.run(lock.is_locked, grid, time.time()),
        "telegramLink": bot_name and link(bot_name, Way.PLAY, saved.code),
    }


async def cells(call: ApiCall) -> web.Response:
    saved = await call.context.db.run(linked_maze, call.http.match_info["link"])
    if saved.maze.kind == BLOCKS:
        raise Refusal("web-bad-request")
    effort = saved.squares * describing.SQUARES_A_CELL
    return compressed(await call.context.work(effort, describing.whole_maze, saved.maze))


async def trace(call: ApiCall) -> web.Response:
    context, solver = call.context, call.http.match_info["solver"]
    if solver not in SOLVERS:
        raise Refusal("web-bad-request")
    saved = await context.db.run(linked_maze, call.http.match_info["link"])
    await context.db.run(lock.check_unlocked, saved.maze, time.time())
    found, joining = await context.work(saved.squares, watching.steps, saved.maze, solver)
    name = call.words(f"name-{solver}")
    if found.moves is not None:
        outcome = call.words("solved", solver=name, moves=found.moves, visited=found.visited)
    elif saved.solvable:
        outcome = call.words("web-gave-up", solver=name, visited=found.visited)
    else:
        outcome = call.words("info-no-route")
    answer = {
        "squares": list(found.squares),
        "steps": list(found.steps),
        "joining": joining,
        "route": list(found.route or ()),
        "memory": watching.MEMORY.get(solver, "stack"),
        "explanation": call.words(f"explain-{solver}"),
        "outcome": outcome,
    }
    return compressed(json.dumps(answer, separators=(",", ":")).encode())
