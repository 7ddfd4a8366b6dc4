"""Keeps a game's latest chat board in step with what the player does on the page."""

import time

from sqlalchemy import Connection

from bot.storage import chats, timers
from bot.storage.games import Game, State
from bot.storage.timers import Timer

REDRAW = "redraw"
REDRAW_GAP = 3.0
"""While the player moves on the page, the board is redrawn once in this many seconds."""


def name_for(game: Game) -> str:
    """Return the name under which the number of the board's message is kept."""
    return f"board:{game.id}"


def message_of(db: Connection, game: Game) -> int | None:
    return chats.remembered_reply(db, game.player, name_for(game))


def follow(db: Connection, game: Game) -> Game:
    """Have the chat board redrawn, if there is one. Return the game, which the page has changed."""
    if message_of(db, game) is not None:
        is_on = game.state == State.PLAYING
        due = time.time() + (REDRAW_GAP if is_on else 0)
        timer = Timer(game.player, 0, REDRAW, game.id, due, game.language)
        (timers.set_if_unset if is_on else timers.set_timer)(db, timer)
    return game


def take_over(db: Connection, game: Game, message: int) -> bool:
    """Make a tapped board the latest one, and say whether it may have shown an earlier place."""
    is_older = message_of(db, game) not in (None, message)
    awaits_redraw = timers.cancel(db, game.player, REDRAW, game.id)
    chats.remember_reply(db, game.player, name_for(game), message)
    return bool(game.moves) and (is_older or awaits_redraw)
