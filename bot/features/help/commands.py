"""`/help` explains the commands and algorithms, and `/language` chooses the language."""

import re
from collections.abc import Iterable

from bot.core import keyboards, options
from bot.core.context import Context
from bot.core.maze_options import KINDS
from bot.core.plain_words import understand
from bot.core.replies import Button, Reply
from bot.language import LANGUAGES, Translator
from bot.language.words import meaning_of
from bot.maze.generators import STYLES
from bot.maze.outlines import OUTLINES
from bot.maze.solvers import SOLVERS
from bot.storage import people

SECTIONS = {
    "play": ("play", "daily", "hint", "undo", "giveup", "challenge", "stats", "remind"),
    "make": ("maze", "shape", "secret", "print", "share"),
    "group": ("race", "endrace", "top"),
    "solve": ("shortest", "path", "allpaths", "route", "ends", "page", "info"),
    "study": ("solve", "compare", "steps", "check", "rules", "matrix", "build"),
    "other": ("privacy", "forget", "language", "help", "start"),
}
"""`/help` groups the commands by what people want to do."""


async def help_(context: Context) -> list[Reply]:
    say = context.say
    listed = context.services.typed
    tables: dict[str, Iterable[str]] = {
        "kinds": KINDS,
        "outlines": OUTLINES,
        "styles": STYLES,
        "solvers": SOLVERS,
    }
    names = {name: ", ".join(table) for name, table in tables.items()}
    topic = _topic(context)
    if topic in listed:
        return [Reply(f"/{topic} — {say(f'about-{topic}')}\n\n{say(f'usage-{topic}', **names)}")]
    if topic:
        example = say(
            "example", example=f"/solve {topic}" if topic in SOLVERS else f"/maze 21 {topic}"
        )
        lines = [f"<b>{topic}</b>", say(f"explain-{topic}")]
        if topic in SOLVERS:
            lines.append(say(f"counts-{SOLVERS[topic].counts}"))
        return [Reply("\n".join([*lines, "", example]))]
    buttons = keyboards.first_steps(say) if context.request.chat.private else ()
    return [Reply(_overview(say, listed), buttons=buttons)]


def _topic(context: Context) -> str | None:
    """Return the command, solver or style that the user asks about, if any."""
    services, asked = context.services, context.request.argument.replace("/", "")
    topics = [*services.typed, *SOLVERS, *STYLES]
    if not set(options.words(asked)) <= set(topics):
        wish = understand(asked, services.commands)
        if wish and wish.command in topics:
            return wish.argument if wish.argument in topics else wish.command
    return options.optional(asked, topics, "/help astar")


def _overview(say: Translator, listed: list[str]) -> str:
    lines = []
    for section, names in SECTIONS.items():
        entries = [f"/{name} — {say(f'about-{name}')}" for name in names if name in listed]
        lines += [f"<b>{say(f'help-{section}')}</b>", *entries, ""]
    return "\n".join([*lines, say("help-footer")])


async def language(context: Context) -> list[Reply]:
    typed = options.normalised(context.request.argument)
    named = meaning_of(typed, "wish-language-") or re.sub("[-_][a-z]+$", "", typed)  # zh-hans
    code = options.optional(named, LANGUAGES, "/language zh")
    if code is None:
        choices = [Button(name, "language", argument=code) for code, name in LANGUAGES.items()]
        return [Reply(context.say("choose-language"), buttons=[choices])]
    await context.db.run(people.choose_language, context.request.sender.id, code)
    return [Reply(Translator(code)("language-chosen"))]
