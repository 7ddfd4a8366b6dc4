"""These endpoints of the page describe a maze, and edit its ends, its rules and its walls."""

import time
from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import Connection

from bot.core import readings
from bot.core.api import (
    COSTLY,
    STORING,
    ApiCall,
    Json,
    Route,
    body_as,
    keep,
    linked_maze,
    note_as_recent,
)
from bot.core.jobs import making
from bot.core.jobs.findings import Gridded
from bot.core.locks import lock
from bot.core.maze_options import command_for
from bot.core.presenting import understood
from bot.core.replies import plain
from bot.features.own_maze import editing
from bot.features.own_maze.sketch_api import names_of
from bot.maze.generators import Recipe
from bot.maze.maze import Maze
from bot.maze.refusal import Refusal
from bot.readers.rule_words import written_value
from bot.storage.mazes import Saved

RULE_CHOICES = {
    "moves": ("4", "8"),
    "diagonal": ("1", "sqrt2"),
    "corners": ("yes", "no"),
    "costs": ("yes", "no"),
    "base": ("1", "0"),
    "axes": ("rc", "xy"),
    "open": ("0", "1"),
    "goals": ("all", "any", "no"),
    **dict.fromkeys(["keys", "portals", "arrows", "fire"], ("yes", "no")),
}


class Ends(BaseModel):
    start: Annotated[int, Field(ge=0)]
    exit: Annotated[int, Field(ge=0)]


class RuleWords(BaseModel):
    rules: Annotated[str, Field(max_length=200)]


class ReadingNumber(BaseModel):
    number: Annotated[int, Field(ge=0)]


async def about(call: ApiCall) -> Json:
    """Say how the maze was understood, and what can be changed in it."""
    context, saved = call.context, await _subject(call)
    maze = saved.maze
    answer: Json = {"news": "", "reached": [], "opener": "", "swaps": saved.can_swap}
    if maze.is_binary_matrix and maze.marks.has_exit:
        answer["sketchMarks"] = names_of(maze.marks)
    if not saved.solvable:
        reached, opener = await context.work(saved.squares, making.stranded, maze)
        news = call.words("no-route", squares=len(reached))
        answer |= {"news": news, "reached": reached, "opener": opener}
    lines = [plain(understood(context.say, saved))]
    if saved.recipe:  # Typed under More, these options make the same maze again.
        lines.append(command_for(saved.recipe).removeprefix("/maze "))
    is_locked = await context.db.run(lock.is_locked, saved, time.time())
    answer["choices"] = []
    if doubt := readings.open_doubt(saved):
        lines += map(plain, readings.explanation(context.say, doubt.choices, is_locked=is_locked))
        answer["choices"] = readings.labels(context.say, doubt.choices)
    if is_locked:
        lines.append(call.words("locked"))
    return answer | {"note": "\n".join(lines), "rules": _rules(call, maze)}


def _rules(call: ApiCall, maze: Maze) -> list[Json]:
    """Describe the rules that matter to this maze. A rule with no choices gets a text field."""
    offered = editing.rules_to_offer(maze)
    rules: list[Json] = [
        {
            "name": name,
            "title": call.words(f"web-rule-{name}"),
            "value": written_value(maze.rules, name),
            "choices": [[word, call.words("web-rule-value", word=word)] for word in words],
        }
        for name, words in RULE_CHOICES.items()
        if name in offered
    ]
    if "order" in offered:
        order = editing.chosen_order(maze)
        rules.append({"name": "order", "title": call.words("web-rule-order"), "value": order})
    # The field with no name takes any rule words, such as `slide only=RD`.
    rules.append({"name": "", "title": call.words("web-rule-others"), "value": ""})
    return rules


async def move_ends(call: ApiCall) -> Json:
    ends, saved = await body_as(call.http, Ends), await _subject(call)
    if max(ends.start, ends.exit) >= saved.squares:
        raise Refusal("web-bad-request")
    found = await editing.move_ends(call.context, saved, ends.start, ends.exit)
    return {"code": (await keep_readings(call, found, saved)).code}


async def swap(call: ApiCall) -> Json:
    saved = await _subject(call)
    found = await editing.swap(call.context, saved)
    return {"code": (await keep(call, found.drawn, found.reading, saved)).code}


async def change_rules(call: ApiCall) -> Json:
    changes = editing.parse_rules((await body_as(call.http, RuleWords)).rules)
    saved = await _subject(call)
    found = await editing.change_rules(call.context, saved, changes)
    return {"code": (await keep_readings(call, found, saved, saved.recipe)).code}


async def choose(call: ApiCall) -> Json:
    """Take one of a text's readings as the one that the user meant."""
    number, saved = (await body_as(call.http, ReadingNumber)).number, await _subject(call)

    def choose_and_note(db: Connection) -> Saved:
        chosen = readings.choose(db, call.context.request.chat.id, saved, number)
        note_as_recent(db, call, chosen)
        return chosen

    return {"code": (await call.context.db.run(choose_and_note)).code}


async def keep_readings(
    call: ApiCall, found: Gridded, edited: Saved | None = None, recipe: Recipe | None = None
) -> Saved:
    """Store a maze together with the other readings of its text."""
    saved = await keep(call, found.drawn, recipe or found.reading, edited)
    if not (found.comparison and found.comparison.choices):
        return saved
    person = call.context.request.sender.id
    return await call.context.db.run(readings.keep, person, saved, found.comparison)


async def _subject(call: ApiCall) -> Saved:
    return await call.context.db.run(
        linked_maze, call.http.match_info["link"], call.visitor.sender.id
    )


ABOUT = Route("GET", "/api/mazes/{link:\\w+}/about", about, COSTLY)
ROUTES = [
    Route("POST", "/api/mazes/{link:\\w+}/ends", move_ends, STORING),
    Route("POST", "/api/mazes/{link:\\w+}/swap", swap, STORING),
    Route("POST", "/api/mazes/{link:\\w+}/choose", choose, STORING),
    Route("POST", "/api/mazes/{link:\\w+}/rules", change_rules, STORING),
]
