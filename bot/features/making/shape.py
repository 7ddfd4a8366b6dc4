"""`/shape`: a maze in the outline of a word, an emoji or a picture."""

import re

from bot.core.context import Context
from bot.core.maze_options import KINDS, parse_maze_options
from bot.core.new_mazes import EXAMPLE, in_outline_of, new_maze
from bot.core.replies import Reply
from bot.maze.difficulty import GRADES
from bot.maze.generators import STYLES
from bot.maze.refusal import Refusal
from bot.readers.limits import check_bytes


async def shape(context: Context) -> list[Reply]:
    request = context.request
    picture = request.attachment or (request.quoted and request.quoted.attachment)
    words, rest = ("", request.argument) if request.attachment else split_words(request.argument)
    if picture and not request.attachment and not _has_quotes(request.argument):
        try:
            parse_maze_options(request.argument)
            words, rest = "", request.argument
        except Refusal:
            picture = None  # The words are meant, and the picture is only what they reply to.
    wanted = parse_maze_options(rest, EXAMPLE)
    if words or not picture:
        return [await new_maze(context, wanted, await in_outline_of(context, words, wanted))]
    if picture.moving:
        raise Refusal("moving-picture")
    check_bytes(picture.size)
    async with context.fetched(picture.file) as data:
        recipe = await in_outline_of(context, data, wanted)
    return [await new_maze(context, wanted, recipe)]


def split_words(argument: str) -> tuple[str, str]:
    """The text to spell, and the options. Without quotes, only plain options at the end count."""
    if quoted := _has_quotes(argument):
        return quoted[1].strip(), quoted[2]
    words = argument.split()
    cut = len(words)
    while cut > 1 and _is_option(words[cut - 1].lower()):
        cut -= 1
    return " ".join(words[:cut]), " ".join(words[cut:])


def _has_quotes(argument: str) -> re.Match[str] | None:
    return re.fullmatch(r'(?s)\s*["“„「](.*)["”“」](.*)', argument[:4096])


def _is_option(word: str) -> bool:
    return word in (*KINDS, *STYLES, *GRADES) or bool(re.match("(?:routes|seed|style)=", word))
