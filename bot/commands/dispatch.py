"""Runs the command that a request names. This is the one error handler."""

import logging
import re
from dataclasses import replace

from sqlalchemy import Connection

from bot.commands import options
from bot.commands.context import Context, Services
from bot.commands.replies import File, Output, Reply
from bot.commands.request import Request, Sender
from bot.commands.table import COMMANDS, PLAIN_MESSAGE, TYPED
from bot.language import Voice, nearest_language
from bot.maze.refusal import Refusal
from bot.storage import people
from bot.storage.database import Database
from rendering.data import Picture

log = logging.getLogger(__name__)


async def respond(services: Services, request: Request, language: str = "") -> list[Output]:
    """A caller that has already looked up the sender's language passes it."""
    say = Voice(language) if language else await voice_for(services.db, request.sender)
    try:
        outputs = await COMMANDS[_name(request)].run(Context(services, request, say))
    except Refusal as refusal:
        outputs = [Reply(say(refusal.message, **refusal.values))]
    except Exception:
        log.exception("/%s failed", request.command)
        outputs = [Reply(say("apology"))]
    if request.as_file:
        return [_as_file(output) for output in outputs[:1] if isinstance(output, Reply)]
    if request.chat.private:
        return list(outputs)
    return [_addressed(o, services.bot_name) if isinstance(o, Reply) else o for o in outputs]


async def voice_for(db: Database, sender: Sender) -> Voice:
    return await db.run(voice_of, sender)


def voice_of(db: Connection, sender: Sender) -> Voice:
    return Voice(people.chosen_language(db, sender.id) or nearest_language(sender.language))


def _name(request: Request) -> str:
    name = request.command
    if request.tapped or request.internal or name in TYPED or name == PLAIN_MESSAGE:
        return name
    run_together = re.fullmatch(r"(maze)_?([0-9][0-9x]*)", name)
    guess = " ".join(run_together.groups()) if run_together else options.near_miss(name, TYPED)
    if guess:
        raise Refusal("command-near-miss", command=name, guess=guess)
    raise Refusal("unknown-command", command=name)


def _as_file(reply: Reply) -> Reply:
    if not isinstance(reply.media, Picture):
        return reply
    return replace(reply, text="", media=File(reply.file_name, reply.media.data), buttons=())


def _addressed(reply: Reply, bot_name: str) -> Reply:
    """With privacy mode on, only `/command@bot` is sure to reach the bot from a group."""
    command = rf"(?<![\w</])/({'|'.join(TYPED)})(?![A-Za-z0-9_@])"
    return replace(reply, text=re.sub(command, rf"/\1@{bot_name}", reply.text))
