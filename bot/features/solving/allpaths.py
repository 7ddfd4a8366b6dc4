"""`/allpaths`, and the button that lists the routes."""

from bot.core import keyboards, options
from bot.core.context import Context
from bot.core.replies import File, Reply
from bot.core.reports import counted, heading_for, length, why_still
from bot.core.subject import on_solvable_maze
from bot.features.solving import jobs
from bot.storage.mazes import Saved


@on_solvable_maze
async def allpaths(context: Context, saved: Saved) -> list[Reply]:
    say = context.say
    options.none(context.request.argument, "/allpaths")
    tour = await context.work(saved.squares, jobs.tour, saved.maze)
    count = tour.count
    lines = [say("routes", count=counted(say, count), few=min(count.routes, 2))]
    best = "routes-cheapest" if saved.maze.rules.costs else "routes-shortest"
    lines.append(say(best, length=length(say, saved.maze, tour.moves, tour.cost)))
    if tour.picture.format != "gif":
        lines.append(say("routes-still") + why_still(say, tour.picture))
    else:
        if count.routes > tour.shown or not count.exact:
            lines.append(say("routes-sample", shown=tour.shown))
        lines.append(say("routes-closing"))
    listing = keyboards.step(say, saved, "routes")
    as_file = keyboards.as_file(say, tour.picture, "allpaths", saved.code)
    buttons = await keyboards.next_steps(context, saved, listing, *as_file, done="allpaths")
    return [Reply("\n".join(lines), tour.picture, buttons, saved.code, "allpaths")]


@on_solvable_maze
async def routes(context: Context, saved: Saved) -> list[Reply]:
    say = context.say
    lines, complete = await context.work(saved.squares, jobs.list_routes, saved.maze)
    limits = {"most": jobs.ROUTES_LISTED, "megabytes": jobs.LISTING_MEGABYTES}
    text = say("listed-all" if complete else "listed-first", count=len(lines), **limits)
    file = File("routes.txt", "\n".join([*lines, ""]).encode())
    key = heading_for(say, saved.maze, "triples")
    return [Reply(f"{text}\n{key}", file, maze=saved.code)]
