"""Jobs that read a user's maze. The picture reader is loaded only once a picture comes."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from bot.jobs.making import Portrait, portray
from bot.readers import files
from bot.readers.ends import Reading, Rule, swapped
from bot.readers.text import read_text
from rendering.data import Picture

Chosen = tuple[int, int] | None
View = Literal["ends", "route", "flood"]


@dataclass(frozen=True)
class Gridded:
    portrait: Portrait
    rule: Rule


@dataclass(frozen=True)
class Drawn:
    """A maze that is solved on its pixels."""

    picture: Picture
    rule: Rule
    solvable: bool
    plan: NDArray[np.bool_] | None


@dataclass(frozen=True)
class Lettered:
    """A maze whose ends the user has to choose."""

    picture: Picture
    spots: int


def read(
    source: str | bytes, chosen: Chosen = None, view: View = "ends"
) -> Gridded | Drawn | Lettered:
    if isinstance(source, str) or not files.is_picture(source):
        return _gridded(read_text(source if isinstance(source, str) else files.text_of(source)))
    from bot.readers import pictures
    from rendering import overlays

    found = pictures.read_picture(source, chosen)
    if isinstance(found, Reading):
        return _gridded(found)
    if isinstance(found, pictures.Question):
        return Lettered(overlays.spots_over(found.image, found.spots), len(found.spots))
    scene = (found.image, found.start, found.exit)
    if view == "flood" and found.route:
        picture = overlays.flood_over(*scene, found.route, found.width, found.flood)
    else:
        picture = overlays.route_over(*scene, None if view == "ends" else found.route, found.width)
    return Drawn(picture, found.rule, found.route is not None, found.plan)


def letter(picture: bytes) -> Lettered:
    from bot.readers import pictures
    from rendering import overlays

    question = pictures.ask_for_ends(picture)
    return Lettered(overlays.spots_over(question.image, question.spots), len(question.spots))


def swap(reading: Reading) -> Gridded:
    return _gridded(swapped(reading))


def _gridded(reading: Reading) -> Gridded:
    return Gridded(portray(reading.maze), reading.rule)
