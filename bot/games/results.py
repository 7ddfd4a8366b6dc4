"""What a player is told on reaching the exit, in the chat and on the page."""

from sqlalchemy import Connection

from bot.games import standings
from bot.games.contests import day_of
from bot.language import Translator, phrases
from bot.storage import contests, games
from bot.storage.games import Game


def describe(db: Connection, say: Translator, game: Game, fewest: int, bot_name: str) -> str:
    time = phrases.clock(game.seconds)
    solved = say("finished", time=time, moves=game.route_length, fewest=fewest, hints=game.hints)
    contest = contests.load(db, game.contest) if game.contest else None
    if contest is None:
        return solved
    if not game.scored:
        return f"{solved}\n{say('finished-too-late')}"
    if contest.kind == "race":
        order = [rival.id for rival in standings.ranked(games.in_contest(db, contest.id))]
        return f"{solved}\n{say('finished-place', place=order.index(game.id) + 1)}"
    streak, _ = standings.streaks(games.results_of(db, game.player), day_of(contest.started_at))
    figures = f"⏱ {time} · 👣 +{game.route_length - fewest} · 🔥 {streak}"
    by = f"@{bot_name}" if bot_name else "mazebot"
    return f"{solved}\n{say('daily-result')}\n<code>🧩 {by} {contest.key} · {figures}</code>"
