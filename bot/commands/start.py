"""`/start`: the welcome, or whatever the link that led here was for."""

from dataclasses import replace

from bot.chat import keyboards
from bot.chat.context import Context
from bot.chat.links import Way, parse_payload
from bot.chat.replies import Button, Reply
from bot.commands import play
from bot.commands.share import open_code
from bot.maze.refusal import Refusal
from bot.storage import contests, mazes

WELCOME_PAYLOADS = ("", "help")


async def start(context: Context) -> list[Reply]:
    say, request = context.say, context.request
    if (payload := parse_payload(request.argument)) is None:
        damaged = (
            "" if request.argument.strip() in WELCOME_PAYLOADS else say("unknown-code") + "\n\n"
        )
        buttons = [[keyboards.new_maze(say), Button(say("button-help"), "help")]]
        return [Reply(damaged + say("welcome"), buttons=buttons)]
    way, code = payload
    if way == Way.SHOW:
        return await open_code(context, code)
    if way == Way.ENTER:
        if (invited := await context.db.run(contests.invited, code)) is None:
            raise Refusal("unknown-code")
        return await play.enter(context, *invited)
    if not await context.db.run(mazes.exists, code):
        raise Refusal("unknown-code")
    asked = replace(request, subject=code, argument="fog" if way == Way.FOG else "")
    return list(await play.on_this_maze(replace(context, request=asked)))
