"""Starting, continuing and ending a game. Each function is part of one transaction."""

import math
from dataclasses import replace

from sqlalchemy import Connection

from bot.core.locks import secrecy
from bot.core.locks.secrecy import View
from bot.features.contests import days, races, standings
from bot.features.playing import challenges
from bot.maze.refusal import Refusal
from bot.maze.walking import MOST_MOVES, Walk
from bot.readers.limits import check_fits_board
from bot.storage import allowances, contests, games
from bot.storage.contests import Contest, Cover
from bot.storage.games import Game, Player, State
from bot.storage.mazes import Saved, new_code

BLOCK_BYTES = 1000
"""A game is paid for in whole blocks, because the allowance does not count very small amounts."""


def open_game(
    db: Connection,
    player: Player,
    saved: Saved,
    now: float,
    *,
    fog: bool | None = None,
    again: bool = False,
    contest: Contest | None = None,
    chat: int | None = None,
    began: float | None = None,
    language: str | None = None,
    payer: int | None = None,
) -> Game:
    """The player's attempt at the maze's contest, else their unfinished game, else their win.

    Failing those, or in place of the win with `again`, a new game. `fog` changes a game that is
    under way. A race takes only those who name it as `contest`. `chat` is a group in whose
    standings a daily maze will count. `began` is when the player first saw the puzzle, if that
    was before now. A new game comes out of the storage allowance of `payer`, or else the player's.
    """
    _check_playable(saved)
    began = min(began or now, now)
    if running := contests.open_on(db, saved.code, now):
        attempt = _enter(db, running, player, now, contest is not None, chat, language)
        if attempt and running.cover == Cover.FOG:
            return attempt
    if game := games.unfinished(db, player.id, saved.code):
        return game if fog in (None, game.fog) else games.save(db, replace(game, fog=bool(fog)))
    if not again and (won := games.solved(db, player.id, saved.code)):
        return won
    game = Game(new_code(), *player, saved.code, began, fog=bool(fog), language=language)
    _pay(db, payer or player.id, _blocks(game))
    games.add(db, game)
    return game


def _enter(
    db: Connection,
    contest: Contest,
    player: Player,
    now: float,
    invited: bool,
    chat: int | None,
    language: str | None,
) -> Game | None:
    """The player's attempt, if they have or may begin one. Refuses if they may not even look."""
    if contest.is_waiting(now):
        raise secrecy.refusal_for(contest, now)
    is_known = player.id > games.FIRST_GUEST
    if is_known and contest.kind == "daily":
        return days.enter(db, contest, player, chat, now, language)
    if is_known and invited:
        attempt = races.enter(db, contest, player, language)
        if attempt is None and contest.cover:
            raise Refusal("attempt-spent")
        return attempt
    if secrecy.view_for(db, contest.maze, player.id, now) == View.NOTHING:
        raise secrecy.refusal_for(contest, now)
    return games.attempt(db, player.id, contest.id)


def deadline(db: Connection, game: Game) -> float | None:
    """Until when a finish is scored. A race's deadline can come forward. None for free play."""
    contest = contests.load(db, game.contest) if game.contest else None
    return (game.closes_at or contest.closes_at) if contest else None


def resume(saved: Saved, game: Game) -> Walk:
    return Walk(saved.maze, game.moves, game.progress)


def record(
    db: Connection,
    game: Game,
    walk: Walk,
    now: float,
    *,
    in_chat: bool = False,
    payer: int | None = None,
) -> Game:
    """Keeps the walk, and ends the game if it has reached the exit.

    The game's growth comes out of the storage allowance of `payer`, or else the player's. An
    attempt at a contest goes on until its deadline, even if the allowance is spent.
    """
    if walk.length > MOST_MOVES:
        raise Refusal("walk-too-long", most=MOST_MOVES)
    paid = _blocks(game)
    game = replace(game, moves=walk.moves, route_length=walk.route_length, progress=walk.progress)
    try:
        _pay(db, payer or game.player, _blocks(game) - paid)
    except Refusal:
        if now >= (deadline(db, game) or 0):
            raise
    return _end(db, game, State.WON, now, in_chat) if walk.arrived else games.save(db, game)


def _blocks(game: Game) -> int:
    return math.ceil(game.stored_bytes / BLOCK_BYTES)


def _pay(db: Connection, payer: int, blocks: int) -> None:
    if blocks <= 0:
        return
    try:
        allowances.spend(db, payer, blocks * BLOCK_BYTES)
    except Refusal as spent:
        is_address = payer <= games.FIRST_GUEST
        message = "no-room-for-guests-games" if is_address else "no-room-for-games"
        raise Refusal(message, **spent.values) from None


def give_up(db: Connection, game: Game, now: float) -> Game:
    return _end(db, game, State.GAVE_UP, now)


def take_hint(db: Connection, game: Game) -> Game:
    """Asking again on the same spot is the same hint."""
    if game.hinted:
        return game
    return games.save(db, replace(game, hints=game.hints + 1, hint_at=len(game.moves)))


def _end(db: Connection, game: Game, state: State, now: float, in_chat: bool = False) -> Game:
    contest = contests.load(db, game.contest, hold=True) if game.contest else None
    in_time = contest is not None and now < (game.closes_at or contest.closes_at)
    scored = in_time and state == State.WON
    game = games.save(db, replace(game, state=state, ended_at=now, scored=scored))
    if contest and contest.kind == "race" and in_time:
        races.note_change(db, contest, now)
    elif contest and scored:
        days.note_change(db, contest, games.chats_of(db, game.id), now)
        streak = standings.runs(games.results_of(db, game.player))[contest.day]
        game = games.save(db, replace(game, streak=streak))
    challenges.settle(db, game, now, in_chat=in_chat)
    return game


def _check_playable(saved: Saved) -> None:
    maze = saved.maze
    if not saved.solvable or maze.start == maze.exit:
        raise Refusal("nothing-to-play")
    check_fits_board(maze.rows, maze.cols)
