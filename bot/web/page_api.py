"""What the page needs before it shows anything: its words and its choices."""

from bot.core.api import CHEAP, ApiCall, Json, Route
from bot.features.making import api
from bot.language import messages_starting
from bot.maze.solvers import SOLVERS


async def setup(call: ApiCall) -> Json:
    is_local = not call.context.services.bot_name
    has_workshop = is_local or not call.visitor.is_guest
    return {
        "language": call.context.say.language,
        "words": {
            name.removeprefix("page-"): call.words(name) for name in messages_starting("page-")
        },
        "solvers": {name: call.words(f"name-{name}") for name in SOLVERS},
        "guest": call.visitor.is_guest,
        "local": is_local,
        "workshop": has_workshop,
        **(api.choices(call) if has_workshop else {}),
    }


ROUTES = [Route("GET", "/api/setup", setup, CHEAP)]
