"""Other ways to tell wall from floor, which are tried in turn when the rules find no route.

To add one, write a `Source` and list it in `SOURCES`. It only has to say where the walls are.
The reader finds the maze and its ends in that mask, routes over it, and checks the route on the
untouched picture. A second opinion never becomes a grid, and never shows "no way through".
If the user gave no ends, two proposals must agree on them.
"""

from collections.abc import Callable, Iterator, Sequence

from bot.readers.pictures.floor_colour import propose_floor_under_ends
from bot.readers.pictures.learned import propose_by_network
from bot.readers.pictures.masks import Pixels
from bot.readers.pictures.proposals import Proposal
from bot.readers.pointing import Place

Source = Callable[[Pixels, Sequence[Place]], Iterator[Proposal]]
"""Takes the RGB picture and the two ends that the user gave on it, or no ends.

It yields proposals of the picture's size, made with `Proposal.from_ink`, the likeliest first.
"""

SOURCES: tuple[Source, ...] = (propose_floor_under_ends, propose_by_network)


def second_opinions(rgb: Pixels, ends: Sequence[Place] = ()) -> Iterator[Proposal]:
    for source in SOURCES:
        yield from source(rgb, ends)
