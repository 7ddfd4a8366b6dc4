"""Tells Telegram what to show in the command menu."""

from functools import partial

from telegram import Bot

from bot.commands.replies import plain
from bot.commands.table import TYPED
from bot.language import DEFAULT_LANGUAGE, LANGUAGES, Voice
from bot.telegram.patience import patiently


async def publish(bot: Bot) -> None:
    for language in LANGUAGES:
        say = Voice(language)
        commands = [(name, plain(say(f"about-{name}"))) for name in TYPED]
        code = None if language == DEFAULT_LANGUAGE else language
        await patiently(partial(bot.set_my_commands, commands, language_code=code))
