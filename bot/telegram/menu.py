"""Tells Telegram what to show in the command menu."""

from functools import partial

from telegram import Bot

from bot.chat.replies import plain
from bot.commands.table import TYPED
from bot.language import DEFAULT_LANGUAGE, LANGUAGES, Translator
from bot.telegram.retry import with_retries


async def publish(bot: Bot) -> None:
    for language in LANGUAGES:
        say = Translator(language)
        commands = [(name, plain(say(f"about-{name}"))) for name in TYPED]
        code = None if language == DEFAULT_LANGUAGE else language
        await with_retries(partial(bot.set_my_commands, commands, language_code=code))
