"""Keeps a heartbeat in a file, so that `mazebot health` works without an open port."""

import tempfile
import time
from contextlib import suppress
from pathlib import Path

from bot.settings import Settings

LONGEST_SILENCE = 60.0


def beat(settings: Settings) -> None:
    """Record that the bot is healthy. A running bot calls this every few seconds."""
    with suppress(OSError):  # A heartbeat that cannot be written is no reason to stop answering.
        _file(settings).touch()


def forget(settings: Settings) -> None:
    """Delete the heartbeat, so that a stopped or starting bot does not look healthy."""
    with suppress(OSError):
        _file(settings).unlink()


def trouble(settings: Settings) -> str | None:
    try:
        silence = time.time() - _file(settings).stat().st_mtime
    except OSError:
        return "The bot is not running here, or has not finished starting."
    if silence > LONGEST_SILENCE:
        return f"The bot was last well {silence:.0f} seconds ago. Its log says what it waits for."
    return None


def _file(settings: Settings) -> Path:
    # The bot's id tells two bots on one machine apart, and the port tells replicas apart.
    bot_id = settings.token.partition(":")[0] if settings.telegram_bot_token else ""
    return Path(tempfile.gettempdir(), f"mazebot-{bot_id}-{settings.port}.heartbeat")
