"""`/start`: the welcome and its buttons, or whatever the link that led here was for."""

from dataclasses import replace

from bot.core import keyboards
from bot.core.context import Context
from bot.core.links import parse_payload
from bot.core.replies import Button, Reply
from bot.features.help import entering
from bot.features.solving import commands as solve
from bot.storage import chats

WELCOME_PAYLOADS = ("", "help")
SHAPES = ("round", "hex", "triangle", "weave", "thin", "heart", "star", "flower", "fish")
GREETING, WELCOME = "greeting", "welcome"
JUST_GREETED = 10
"""Seconds."""


async def start(context: Context) -> list[Reply]:
    say, request = context.say, context.request
    if payload := parse_payload(request.argument):
        return await entering.follow_link(context, *payload)
    if request.argument.strip() in WELCOME_PAYLOADS:
        return await _welcome(context)
    reply = _hello(context)
    return [replace(reply, text=f"{say('unknown-code')}\n\n{reply.text}")]


async def _welcome(context: Context) -> list[Reply]:
    """A link that adds the bot to a group sends `/start` right after the greeting."""
    request = context.request
    if request.chat.private:
        return [_hello(context)]
    if await _has_sent(context, GREETING, since=request.at - JUST_GREETED):
        return []
    return [replace(_hello(context), remember_as=WELCOME)]


async def greet(context: Context) -> list[Reply]:
    """Greet a group that has added the bot, unless the link's `/start` was answered first."""
    recently = context.request.at - JUST_GREETED
    if await _has_sent(context, GREETING, since=0) or await _has_sent(context, WELCOME, recently):
        return []
    return [replace(_hello(context), remember_as=GREETING)]


async def _has_sent(context: Context, name: str, since: float) -> bool:
    return await context.db.run(chats.replied_since, context.request.chat.id, name, since)


async def hidden_files(context: Context) -> list[Reply]:
    """Tell a group that privacy mode kept the rest of an album from the bot."""
    return [Reply(context.say("album-hidden"))]


def _hello(context: Context) -> Reply:
    say = context.say
    if context.request.chat.private:
        return Reply(say("welcome"), buttons=keyboards.first_steps(say))
    commands = ("race", "daily", "another")
    buttons = [Button(say(f"button-first-{command}"), command) for command in commands]
    return Reply(say("welcome-group"), buttons=[buttons])


async def shapes(context: Context) -> list[Reply]:
    buttons = [Button(context.say(f"button-maze-{shape}"), "maze", "", shape) for shape in SHAPES]
    return [Reply(context.say("choose-shape"), buttons=keyboards.in_rows(buttons))]


async def mine(context: Context) -> list[Reply]:
    """Typed just after sending a maze, "solve mine" means that one."""
    request, chat = context.request, context.request.chat
    if request.tapped or not await context.db.run(chats.is_current_brought, chat.id, chat.topic):
        return [Reply(context.say("send-yours"))]
    solving = replace(request, command="shortest")
    return list(await solve.shortest(replace(context, request=solving)))
