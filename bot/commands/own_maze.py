"""A maze that the user brings."""

from bot.commands import keyboards
from bot.commands.context import Context
from bot.commands.presenting import adopt, present
from bot.commands.replies import Reply
from bot.jobs import making
from bot.readers.text import looks_like_maze


async def message(context: Context) -> list[Reply]:
    """A private message that is no command."""
    if looks_like_maze(context.request.argument):
        return await take_text(context, context.request.argument)
    return [Reply(context.say("not-understood"), buttons=[[keyboards.new_maze(context.say)]])]


async def take_text(context: Context, text: str) -> list[Reply]:
    portrait, rule = await context.work(len(text), making.read, text)
    saved = await adopt(context, portrait)
    return [present(context.say, saved, portrait, context.say(f"ends-{rule}"))]
