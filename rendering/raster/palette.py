"""A picture or an animation has one palette, which gains each colour when it is first used."""

from functools import lru_cache

from rendering import theme
from rendering.theme import Colour

PAPER = 0
NEARLY_PAPER = 1
TRANSPARENT = 255


class Palette:
    def __init__(self) -> None:
        red, green, blue = theme.PAPER
        self._colours: list[Colour] = [theme.PAPER, (red, green, blue + 1)]
        self._indices = {colour: index for index, colour in enumerate(self._colours)}

    def index(self, colour: Colour) -> int:
        if colour not in self._indices:
            if len(self._colours) < TRANSPARENT:
                self._indices[colour] = len(self._colours)
                self._colours.append(colour)
            else:
                self._indices[colour] = self._nearest(colour)
        return self._indices[colour]

    def colour(self, index: int) -> Colour:
        return self._colours[index]

    def ramp(self, under: Colour, over: Colour, steps: int) -> list[int]:
        """Return the indices of the colours that lead from `under` to `over` in so many steps."""
        return list(map(self.index, _ramp(under, over, steps)))

    def _nearest(self, colour: Colour) -> int:
        red, green, blue = colour
        distances = [
            (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2 for r, g, b in self._colours
        ]
        return distances.index(min(distances))

    def to_bytes(self) -> bytes:
        return b"".join(map(bytes, self._colours)).ljust(3 * 256, b"\0")


@lru_cache(maxsize=4096)
def _ramp(under: Colour, over: Colour, steps: int) -> tuple[Colour, ...]:
    between = (theme.mix(under, over, step / steps) for step in range(1, steps))
    return under, *map(_rounded, between), over


def _rounded(colour: Colour) -> Colour:
    """Round the colour of an edge, so that edges share entries and leave room in the palette."""
    red, green, blue = (part & ~15 | 8 for part in colour)
    return red, green, blue
