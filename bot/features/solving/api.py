"""The endpoint that gives the page a solver's steps to play back."""

import json
import time

from aiohttp import web

from bot.core.api import COSTLY, ApiCall, Route, compressed, linked_maze
from bot.core.locks import helping
from bot.core.presenting import headline
from bot.core.replies import plain
from bot.core.reports import outcome
from bot.features.solving import watching
from bot.maze.refusal import Refusal
from bot.maze.solvers import SOLVERS, Solver


async def trace(call: ApiCall) -> web.Response:
    context, solver = call.context, Solver(call.http.match_info["solver"])
    if solver.name not in SOLVERS:
        raise Refusal("web-bad-request")
    saved = await context.db.run(linked_maze, call.http.match_info["link"])
    await context.db.run(helping.allow_help, call.visitor.sender.id, saved, time.time())
    run, figures = await context.work(saved.squares, watching.steps, saved.maze, solver)
    lines = [outcome(context.say, saved, solver, figures)]
    if not saved.solvable:
        lines.append(headline(context.say, saved.maze))
    words = {
        "explanation": call.words(f"explain-{solver.name}"),
        "outcome": plain("\n".join(lines)),
    }
    return compressed(f'{{"run":{run},"words":{json.dumps(words)}}}'.encode())


ROUTES = [Route("GET", "/api/mazes/{link:\\w+}/solvers/{solver}", trace, COSTLY)]
