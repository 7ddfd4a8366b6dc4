"""What a player sees on reaching the exit."""

from sqlalchemy import Connection

from bot.commands import keyboards, phrases
from bot.commands.context import Context
from bot.commands.links import play_button
from bot.commands.replies import Reply
from bot.games import standings
from bot.games.contests import day_of
from bot.jobs import playing
from bot.storage import contests, games, mazes
from bot.storage.games import Game
from bot.storage.mazes import Saved


async def finish(context: Context, saved: Saved, game: Game) -> Reply:
    say = context.say
    film = await context.work(saved.squares, playing.replay, saved.maze, game.moves)
    buttons = [
        await play_button(context, saved.code),
        keyboards.new_maze(say, saved),
        *keyboards.as_file(say, film, "replay", game.id),
    ]
    return Reply(await result(context, saved, game), film, [buttons], saved.code, "replay")


async def replay(context: Context) -> list[Reply]:
    game = await context.db.run(games.load, context.request.subject)
    if game is None:
        return []
    return [await finish(context, await context.db.run(mazes.load_grid, game.maze), game)]


async def result(context: Context, saved: Saved, game: Game) -> str:
    say, time = context.say, phrases.clock(game.seconds)
    fewest = await context.work(saved.squares, playing.fewest_moves, saved.maze)
    lines = [say("finished", time=time, moves=game.route_length, fewest=fewest, hints=game.hints)]

    def standing(db: Connection) -> str:
        contest = contests.load(db, game.contest) if game.contest else None
        if contest is None:
            return ""
        if not game.scored:
            return say("finished-too-late")
        if contest.kind == "race":
            order = [rival.id for rival in standings.ranked(games.in_contest(db, contest.id))]
            return say("finished-place", place=order.index(game.id) + 1)
        streak, _ = standings.streaks(games.results_of(db, game.player), day_of(contest.started_at))
        figures = f"⏱ {time} · 👣 +{game.route_length - fewest} · 🔥 {streak}"
        by = f"@{context.services.bot_name}" if context.services.bot_name else "mazebot"
        return f"{say('daily-result')}\n<code>🧩 {by} {contest.key} · {figures}</code>"

    return "\n".join(filter(None, [*lines, await context.db.run(standing)]))
