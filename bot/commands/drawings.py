"""`/shortest` and `/ends` on a maze that has no grid."""

import re
import time
from string import ascii_lowercase

from bot.commands import keyboards, options
from bot.commands.context import Context
from bot.commands.reading import ANY_FILE, look_again, present_picture, take
from bot.commands.replies import Button, Reply
from bot.commands.request import Attachment
from bot.games import lock
from bot.jobs import reading
from bot.jobs.reading import Drawn
from bot.maze.refusal import Refusal
from bot.storage.mazes import SavedPicture


async def shortest(context: Context, saved: SavedPicture) -> list[Reply]:
    animate = options.optional(context.request.argument, ["gif"], "/shortest gif")
    found = await look_again(context, saved, "flood" if animate else "route")
    if isinstance(found, Drawn) and found.plan is not None:
        await context.db.run(lock.check_photo, found.plan, time.time())
    return [present_picture(context.say, saved, found, context.say("drawing-solved"))]


async def ends(context: Context, saved: SavedPicture) -> list[Reply]:
    say, spots = context.say, parse_spots(context.request.argument)
    if len(set(spots)) == 2:
        return [(await take(context, Attachment(saved.file), (spots[0], spots[1]))).reply]
    async with context.fetched(saved.file) as data:
        lettered = await context.work(ANY_FILE, reading.letter, data)
    if not spots:
        return [present_picture(say, saved, lettered)]
    start, letters = ascii_lowercase[spots[0]], ascii_lowercase[: lettered.spots]
    if start not in letters:
        raise Refusal("no-such-spot", last=letters[-1].upper())
    exits = [Button(e.upper(), "ends", saved.code, f"{start} {e}") for e in letters if e != start]
    return [
        Reply(say("which-exit", start=start.upper()), None, keyboards.in_rows(exits, 5), saved.code)
    ]


def parse_spots(argument: str) -> list[int]:
    letters = re.sub(r"\bto\b|[\s,>→-]", "", options.normalised(argument))
    if not re.fullmatch("[a-z]{0,2}", letters):
        raise Refusal("ends-are-letters")
    return [ascii_lowercase.index(letter) for letter in letters]
