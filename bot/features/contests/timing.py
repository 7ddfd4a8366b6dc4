"""What races and the daily maze have in common."""

from sqlalchemy import Connection

from bot.storage import contests

SCOREBOARD_GAP = 5.0
"""Twelve edits a minute leave room in a group's budget of twenty messages."""


def in_time(db: Connection, chat: int, player: int, earliest: float, latest: float) -> float:
    """When to take an answer as sent. If it may have beaten a race's deadline, it just did."""
    deadline = contests.race_closing(db, chat, player, earliest, latest)
    # The remainder keeps a player's taps apart, as the winning one is known by its time.
    return latest if deadline is None else deadline - 0.1 + latest % 0.09


def next_refresh(last: float, now: float) -> float:
    """When a message that was edited at `last` may be edited again."""
    return max(now, last + SCOREBOARD_GAP)
