"""A message that is no command: a maze, a route, or neither."""

from bot.commands import keyboards
from bot.commands.answers import answer
from bot.commands.context import Context
from bot.commands.reading import brought, take
from bot.commands.replies import Output, Reply
from bot.games.typed import parse_route


async def message(context: Context) -> list[Output]:
    request = context.request
    if not request.attachment and (typed := parse_route(request.argument)):
        return await answer(context, typed)
    if source := brought(request):
        return [(await take(context, source)).reply]
    return [Reply(context.say("not-understood"), buttons=[[keyboards.new_maze(context.say)]])]


async def flooded(context: Context) -> list[Output]:
    return [Reply(context.say("flooded"))]
