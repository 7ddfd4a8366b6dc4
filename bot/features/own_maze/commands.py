"""Ways to correct how a maze was read: `/ends`, and swapping wall and floor."""

import re
from dataclasses import replace
from functools import partial
from string import ascii_lowercase

from sqlalchemy import Connection

from bot.core import keyboards, options
from bot.core.brought_mazes import take_grid
from bot.core.context import Context
from bot.core.jobs import making, reading
from bot.core.jobs.findings import Gridded
from bot.core.presenting import adopt, present
from bot.core.replies import Button, Keyboard, Reply
from bot.core.subject import on_maze
from bot.features.own_maze import picture_ends
from bot.language import Translator
from bot.maze.maze import Maze
from bot.maze.refusal import Refusal
from bot.maze.tilings import BLOCKS, Squares
from bot.readers.marked_grid import Reading, Rule
from bot.readers.pointing import parse_pointers
from bot.readers.rule_words import in_words, read_rules
from bot.storage import mazes, originals
from bot.storage.mazes import Saved, SavedPicture

ORDERS = ("RDLU", "UDLR", "URDL", "DLRU")
RULE_BUTTONS = r"(?:[a-z]+=[a-z0-9]+ ?|reset){0,2}"


@partial(on_maze, on_picture=picture_ends.ends)
async def ends(context: Context, saved: Saved) -> list[Reply]:
    request = context.request
    if re.match(r"[\s(\[]*[-0-9]", options.normalised(request.argument)):
        return await _move(context, saved, with_ends(saved.maze, request.argument))
    if picture := await context.db.run(_picture_behind, saved, request.chat.id):
        return await picture_ends.ends(context, picture)
    if saved.maze.kind == BLOCKS:
        return await _move(context, saved, with_ends(saved.maze, request.argument))
    return await _by_letters(context, saved)


def _picture_behind(db: Connection, saved: Saved, chat: int) -> SavedPicture | None:
    """Store the picture that the grid was read from as a maze of its own, to point at."""
    original = originals.load(db, saved.code, chat)
    return mazes.save_picture(db, original.file, original.owner, chat) if original else None


async def _by_letters(context: Context, saved: Saved) -> list[Reply]:
    """Few tilings have rows that a person can count."""
    pointers = parse_pointers(options.normalised(context.request.argument))
    picture, spots = await context.work(saved.squares, making.letter_cells, saved.maze)
    chosen = [pointer for pointer in pointers if isinstance(pointer, int) and pointer < len(spots)]
    if chosen != pointers:
        raise Refusal("no-such-spot", last=ascii_lowercase[len(spots) - 1].upper())
    if len(set(chosen)) == 2:
        return await _move(
            context, saved, replace(saved.maze, start=spots[chosen[0]], exit=spots[chosen[1]])
        )
    letters = ascii_lowercase[: len(spots)]
    if chosen:
        return [picture_ends.ask_for_exit(context.say, saved.code, chosen[0], letters)]
    text = f"{context.say('which-ends')}\n{context.say('pick-a-letter')}"
    return [Reply(text, picture, keyboards.spots(saved.code, letters), saved.code)]


async def _move(context: Context, saved: Saved, moved: Maze) -> list[Reply]:
    drawn = await context.work(saved.squares, making.draw_maze, moved)
    found = Gridded(
        drawn, Reading(moved, Rule.CHOSEN, thin=saved.thin, open_digit=saved.open_digit)
    )
    return [(await take_grid(context, found, edited=saved)).reply]


@partial(on_maze, on_picture=picture_ends.point)
async def point(context: Context, saved: Saved) -> list[Reply]:
    raise Refusal("stale-button")  # No button points at a maze that already has a grid.


@on_maze
async def swap(context: Context, saved: Saved) -> list[Reply]:
    if saved.maze.kind != BLOCKS:
        raise Refusal("stale-button")
    as_read = Reading(saved.maze, saved.rule or Rule.GAPS, open_digit=saved.open_digit)
    found = await context.work(saved.squares, reading.swap, as_read)
    return [(await take_grid(context, found, edited=saved)).reply]


def with_ends(maze: Maze, argument: str) -> Maze:
    words = re.sub(r"\bto\b|->|[(),;→\[\]]", " ", options.normalised(argument)).split()
    if len(words) != 4 or not all(re.fullmatch("-?[0-9]{1,9}", word) for word in words):
        as_now = (*maze.position(maze.start), *maze.position(maze.exit))
        raise Refusal("ends-how", example="/ends {} {} {} {}".format(*as_now))
    numbers, cell = list(map(int, words)), maze.cell
    return replace(maze, start=cell(*numbers[:2]), exit=cell(*numbers[2:]))


@on_maze
async def rules(context: Context, saved: Saved) -> list[Reply]:
    say, request = context.say, context.request
    if not (changes := read_rules(" ".join(options.words(request.argument)))):
        text = say("rules", rules=in_words(saved.maze.rules, every=True))
        shortest = [keyboards.step(say, saved, "shortest")] * saved.solvable
        return [
            Reply(text, None, [*_choices(say, saved), *keyboards.in_rows(shortest)], saved.code)
        ]
    found = await context.work(saved.squares, reading.change_rules, saved.as_read, changes)
    changed = await adopt(context, found.drawn, saved.recipe or found.reading, saved)
    reply = await present(context, changed, found.drawn)
    return [replace(reply, buttons=[*reply.buttons, [keyboards.step(say, changed, "rules")]])]


def _choices(say: Translator, saved: Saved) -> Keyboard:
    maze, now = saved.maze, saved.maze.rules
    offers = [f"moves={12 - now.moves}"] * (maze.kind == BLOCKS)
    if now.moves == 8:
        offers.append("diagonal=1" if now.has_long_diagonals else "diagonal=sqrt2")
        offers.append("corners=no" if now.corners else "corners=yes")
    if isinstance(maze.tiling, Squares):
        offers += [f"order={order}" for order in ORDERS if f"order={order}" not in in_words(now)]
    offers += [f"base={1 - now.base}", f"open={1 - now.open}"]
    offers += ["costs=no" if now.costs else "costs=yes"] * (maze.terrain is not None)
    buttons = [Button(offer, "rules", saved.code, offer.lower()) for offer in offers]
    if in_words(replace(now, costs=False)):
        buttons.append(keyboards.step(say, saved, "rules", "reset"))
    return keyboards.in_rows(buttons)
