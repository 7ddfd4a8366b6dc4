"""What a player sees on reaching the exit."""

from bot.chat import keyboards
from bot.chat.context import Context
from bot.chat.links import play_button
from bot.chat.presenting import result
from bot.chat.replies import Reply
from bot.jobs import playing
from bot.storage import games, mazes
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
