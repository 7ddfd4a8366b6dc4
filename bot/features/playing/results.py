"""What a player is told on reaching the exit, in the chat and on the page."""

from sqlalchemy import Connection

from bot.core.context import Context
from bot.features.contests import standings
from bot.features.playing import jobs
from bot.language import Translator, phrases
from bot.maze.notation import amount
from bot.storage import contests, games
from bot.storage.contests import Contest
from bot.storage.games import Game
from bot.storage.mazes import Saved

MOST_RIVALS = 3
"""That one result is compared with."""


def describe(
    db: Connection, say: Translator, game: Game, fewest: int, bot_name: str, best: str
) -> str:
    """`best` is the sentence on how the route compares with the best one."""
    time = phrases.clock(game.seconds)
    lines = [say("finished", time=time, moves=game.route_length, hints=game.hints, best=best)]
    for rival in games.rivals_of(db, game.id)[:MOST_RIVALS]:
        words = say(f"challenge-{outcome(game, rival)}", time=phrases.clock(rival.seconds))
        lines.append(f"⚔️ {phrases.name(rival.name)} {words}")
    contest = contests.load(db, game.contest) if game.contest else None
    if contest and not game.scored:
        lines.append(say("finished-too-late" if contest.kind == "race" else "daily-too-late"))
    elif contest and contest.kind == "race":
        order = [rival.id for rival in standings.ranked(games.in_contest(db, contest.id))]
        lines.append(say("finished-place", place=order.index(game.id) + 1))
    elif contest:
        line = _daily_line(db, game, contest, fewest, bot_name)
        lines += [say("daily-result"), f"<code>{line}</code>"]
    return "\n".join(lines)


def share_line(db: Connection, say: Translator, game: Game, fewest: int, bot_name: str) -> str:
    """A win as plain text for others to read. It gives nothing away."""
    contest = contests.load(db, game.contest) if game.contest else None
    if contest and contest.kind == "daily" and game.scored:
        return _daily_line(db, game, contest, fewest, bot_name)
    return say("challenge-text", time=phrases.clock(game.seconds))


def _daily_line(db: Connection, game: Game, daily: Contest, fewest: int, bot_name: str) -> str:
    streak = standings.runs(games.results_of(db, game.player))[daily.day]
    figures = f"⏱ {phrases.clock(game.seconds)} · 👣 +{game.route_length - fewest} · 🔥 {streak}"
    by = f"@{bot_name}" if bot_name else "mazebot"
    return f"🧩 {by} {daily.key} · {figures}"


def outcome(game: Game, rival: Game) -> str:
    """To the second, as the times are shown."""
    lead = int(rival.seconds) - int(game.seconds)
    return "won" if lead > 0 else "lost" if lead else "drawn"


async def result(context: Context, saved: Saved, game: Game) -> str:
    say, maze = context.say, saved.maze
    fewest = await context.work(saved.squares, jobs.fewest_moves, maze)
    best = say("finished-shortest", fewest=fewest)
    if maze.rules.is_weighted:
        cost, least = await context.work(saved.squares, jobs.costs, maze, game.moves)
        best = say("finished-cheapest", cost=amount(cost), least=amount(least))
    return await context.db.run(describe, say, game, fewest, context.services.bot_name, best)
