"""The chat's messages, as the page says them. There are no commands to type there."""

import re

from bot.core.replies import plain
from bot.language import Translator, messages_starting
from bot.maze.refusal import Refusal

INSTEAD = "on-page-"
REWORDED = {name.removeprefix(INSTEAD) for name in messages_starting(INSTEAD)}


class PageTranslator(Translator):
    def __call__(self, message: str, /, **values: str | int) -> str:
        return super().__call__(INSTEAD + message if message in REWORDED else message, **values)

    def refusal(self, refusal: Refusal) -> str:
        """An example becomes one for the New tab's fields, which take a command's options."""
        markup = self(refusal.message, **refusal.values)
        return plain(re.sub("<code>/(?:maze|print) (.*?)</code>", r"\1", markup))
