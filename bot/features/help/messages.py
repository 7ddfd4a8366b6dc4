"""A message that is no command: a maze, a route, or neither."""

from bot.core import keyboards, options
from bot.core.brought_mazes import brought, take
from bot.core.context import Context
from bot.core.replies import Output, Reply
from bot.features.playing.judging import TypedRoute, parse_route
from bot.features.playing.typed_answers import answer
from bot.language.words import CHATTY
from bot.maze.refusal import Refusal
from bot.storage import mazes
from bot.storage.mazes import Saved


async def message(context: Context) -> list[Output]:
    request = context.request
    if not request.attachment and (typed := _route(request.argument)):
        return await answer(context, typed)
    if source := brought(request):
        return [(await take(context, source)).reply]
    return [Reply(context.say("not-understood"), buttons=keyboards.first_steps(context.say))]


def _route(text: str) -> TypedRoute | None:
    """Such as "go right, please"."""
    if (typed := parse_route(text)) or len(text) > options.LONGEST_OPTIONS:
        return typed
    return parse_route(" ".join(options.words(text, CHATTY)))


async def stop(context: Context) -> list[Output]:
    return [Reply(context.say("how-to-stop"))]


async def flooded(context: Context) -> list[Output]:
    return [Reply(context.say("flooded"))]


async def more(context: Context) -> list[Reply]:
    request = context.request
    saved = await context.db.run(mazes.load, request.subject)
    if not isinstance(saved, Saved):
        raise Refusal("stale-button")
    buttons = keyboards.unfolded(context.say, saved, request.buttons)
    if request.buttons:
        return [Reply("", buttons=buttons, replaces=request.message, hurried=True)]
    # In the terminal, or under a message that Telegram no longer shows to the bot.
    return [Reply(context.say("more"), buttons=buttons, maze=saved.code)]
