"""A loopback stand-in for Telegram's Bot API that refuses what Telegram refuses."""

from tests.standin.people import Person
from tests.standin.rules import Refused
from tests.standin.server import BOT, TOKEN, Telegram

__all__ = ["BOT", "TOKEN", "Person", "Refused", "Telegram"]
