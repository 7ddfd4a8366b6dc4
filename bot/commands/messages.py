"""A message that is no command: a maze, a route, or neither."""

from bot.chat import keyboards
from bot.chat.context import Context
from bot.chat.reading import brought, take
from bot.chat.replies import Output, Reply
from bot.commands.answers import answer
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
