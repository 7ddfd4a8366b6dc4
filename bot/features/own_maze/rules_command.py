"""`/rules`: how one moves through the current maze, and how it is written down."""

from dataclasses import replace

from bot.core import keyboards, options
from bot.core.context import Context
from bot.core.jobs import reading
from bot.core.presenting import adopt, present
from bot.core.replies import Button, Keyboard, Reply
from bot.core.subject import on_maze
from bot.language import Translator
from bot.maze.tilings import BLOCKS, Squares
from bot.readers.rule_words import in_words, read_rules
from bot.storage.mazes import Saved

ORDERS = ("RDLU", "UDLR", "URDL", "DLRU")
ON_A_BUTTON = r"(?:[a-z]+=[a-z0-9]+ ?|reset){0,2}"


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
