"""`/challenge` invites a friend to beat a time, and tells the sender how the friend did."""

import time
from dataclasses import replace

from sqlalchemy import Connection

from bot.core import options
from bot.core.context import Context
from bot.core.locks import secrecy
from bot.core.locks.secrecy import View
from bot.core.replies import Button, Reply
from bot.features.playing import challenges, commands
from bot.features.playing.challenges import challenge_buttons, challenge_link
from bot.features.playing.finish import side_by_side
from bot.features.playing.results import outcome
from bot.language import phrases
from bot.maze.refusal import Refusal
from bot.storage import games, mazes
from bot.storage.games import Game, State
from bot.storage.mazes import Saved


@commands.on_any_maze
async def challenge(context: Context, saved: Saved) -> list[Reply]:
    say, request = context.say, context.request
    options.none(request.argument, "/challenge")
    game = await context.db.run(games.solved, request.sender.id, saved.code)
    if game is None or not challenges.can_be_sent(game):
        raise Refusal("challenge-unsolved")
    await context.db.run(_check_fog_has_lifted, game)
    if not (url := challenge_link(context, game)):
        raise Refusal("challenge-needs-telegram")
    text = f"⚔️ {phrases.name(game.name)}: {say('challenge-text', time=phrases.clock(game.seconds))}"
    if request.chat.private:
        return [Reply(f"{text}\n{url}", buttons=challenge_buttons(context, game), maze=saved.code)]
    return [Reply(text, buttons=[[Button(say("button-play"), url=url)]], maze=saved.code)]


async def take_up(context: Context, code: str) -> list[Reply]:
    """Open a game for the friend who followed a challenge's link."""
    say, request = context.say, context.request

    def accept(db: Connection) -> tuple[Saved, Game, Game]:
        to_beat = games.load(db, code)
        if to_beat is None or not challenges.can_be_sent(to_beat):
            raise Refusal("challenge-gone")
        _check_fog_has_lifted(db, to_beat)
        saved = mazes.load_grid(db, to_beat.maze)
        game = commands.open_game(db, context, saved, fog=to_beat.fog)
        challenges.accept(db, to_beat, game, request.at)
        return saved, to_beat, game

    saved, to_beat, game = await context.db.run(accept)
    reply = await commands.opening(context, saved, game)
    if game.state != State.PLAYING or game.player == to_beat.player:
        return [reply]
    terms = say("challenge-terms", time=phrases.clock(to_beat.seconds), hints=to_beat.hints)
    return [replace(reply, text=f"⚔️ {phrases.name(to_beat.name)} {terms}\n\n{reply.text}")]


async def tell_sender(context: Context) -> list[Reply]:
    say = context.say
    to_beat, game = [await context.db.run(games.load, it) for it in context.request.subject.split()]
    if to_beat is None or game is None:
        return []
    news = outcome(game, to_beat) if game.state == State.WON else "gave-up"
    times = {"theirs": phrases.clock(game.seconds), "yours": phrases.clock(to_beat.seconds)}
    text = f"⚔️ {phrases.name(game.name)} {say(f'challenge-news-{news}', **times)}"
    if game.state != State.WON:
        return [Reply(text, maze=game.maze)]
    saved = await context.db.run(mazes.load_grid, game.maze)
    film, key = await side_by_side(context, saved, [to_beat, game])
    return [Reply(f"{text}\n{key}", film, maze=saved.code, name="challenge")]


def _check_fog_has_lifted(db: Connection, game: Game) -> None:
    if secrecy.view_for(db, game.maze, game.player, time.time()) != View.WHOLE:
        raise Refusal("hidden-fog")
