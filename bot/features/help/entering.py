"""Where each kind of link to the bot leads."""

import math
import time
from dataclasses import replace

from bot.core.context import Context
from bot.core.links import Way, link
from bot.core.replies import Button, Reply
from bot.core.subject import open_code
from bot.features.contests import races
from bot.features.playing import challenge_commands, commands, daily_attempt
from bot.maze.refusal import Refusal
from bot.storage import contests, mazes


async def follow_link(context: Context, way: Way, code: str) -> list[Reply]:
    say, request = context.say, context.request
    if way == Way.SHOW:
        return await open_code(context, code)
    if way in (Way.PLAY, Way.FOG):
        if not await context.db.run(mazes.exists, code):
            raise Refusal("unknown-code")
        asked = replace(request, subject=code, argument="fog" if way == Way.FOG else "")
        return list(await commands.on_this_maze(replace(context, request=asked)))
    if not request.chat.private:
        button = Button(say("button-play"), url=link(context.services.bot_name, way, code))
        return [Reply(say("play-in-private"), buttons=[[button]])]
    return await (_enter if way == Way.ENTER else challenge_commands.take_up)(context, code)


async def _enter(context: Context, invitation: str) -> list[Reply]:
    say, request = context.say, context.request
    if (invited := await context.db.run(contests.invited, invitation)) is None:
        raise Refusal("unknown-code")
    contest, chat = invited
    if contest.kind == "daily":
        return await daily_attempt.enter_daily(context, contest, chat)
    if contest.was_called_off:
        return [Reply(say("race-called-off"))]
    if not contest.is_waiting(request.at) or contest.ended_by:
        return await commands.enter(context, contest, chat)
    await context.db.run(races.join, contest, request.player, say.language)
    seconds = max(1, math.ceil(contest.started_at - time.time()))
    return [Reply(say("race-you-are-in", seconds=seconds))]
