"""“Beat my time”: a friend plays a maze against someone's finished game."""

from sqlalchemy import Connection

from bot.core.context import Context
from bot.core.links import Way, link
from bot.storage import games, timers
from bot.storage.games import Game, State
from bot.storage.timers import Timer


def can_be_sent(game: Game) -> bool:
    """A route that was typed with no board open has no time."""
    return game.state == State.WON and game.seconds >= 1


def accept(db: Connection, to_beat: Game, game: Game, now: float) -> None:
    """Only a friend's first game counts, so the sender hears of each friend once."""
    is_new = game.player != to_beat.player and games.add_challenge(db, to_beat, game)
    if is_new and game.state != State.PLAYING:
        _tell_sender(db, to_beat, game, now)


def settle(db: Connection, game: Game, now: float, *, in_chat: bool) -> None:
    """For a game that has just ended. Whoever won it on the page gets both trails in the chat."""
    rivals = games.rivals_of(db, game.id)
    for to_beat in rivals:
        _tell_sender(db, to_beat, game, now)
    if rivals and game.state == State.WON and not in_chat:
        timers.set_timer(db, Timer(game.player, 0, "replay", game.id, now, game.language))


def _tell_sender(db: Connection, to_beat: Game, game: Game, now: float) -> None:
    both = f"{to_beat.id} {game.id}"
    timers.set_timer(db, Timer(to_beat.player, 0, "challenged", both, now, to_beat.language))


def challenge_link(context: Context, game: Game) -> str:
    """Empty if the game has no time to beat, or there is no Telegram."""
    bot_name = context.services.bot_name
    return link(bot_name, Way.CHALLENGE, game.id) if bot_name and can_be_sent(game) else ""
