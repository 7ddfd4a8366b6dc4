"""Defines the colours of all pictures. No picture requires the reader to tell red from green."""

import colorsys

Colour = tuple[int, int, int]

PAPER: Colour = (250, 249, 244)
WHITE: Colour = (255, 255, 255)
WALL: Colour = (33, 41, 62)
RULER: Colour = (118, 125, 142)
FAINT: Colour = (196, 200, 211)

START: Colour = (0, 114, 178)
EXIT: Colour = (213, 94, 0)

WALKED_ROUTE: Colour = (222, 56, 68)
FOUND_ROUTE: Colour = (0, 148, 100)

DEAD_END: Colour = (242, 205, 202)
RULED_OUT: Colour = (198, 202, 214)
FRESHLY_DUG: Colour = (255, 200, 87)
FOG: Colour = (142, 150, 170)
SILHOUETTE: Colour = (255, 238, 208)
DRAWING: Colour = (246, 178, 107)
HINT: Colour = (255, 214, 112)
PLAYER: Colour = (123, 63, 204)
ON_SOME_ROUTE: Colour = (223, 211, 246)

NOW: Colour = (123, 63, 204)
WAITING: Colour = (201, 170, 250)
NUMBERED: Colour = (205, 226, 248)
NUMBERED_ROUTE: Colour = (255, 214, 112)

STAR: Colour = (255, 200, 40)
STAR_RIM: Colour = (150, 95, 0)
ARROW: Colour = (62, 78, 128)
FIRE: Colour = (226, 72, 20)
BURNING: Colour = (255, 190, 140)
ICE: Colour = (212, 236, 250)
GLINT: Colour = (150, 198, 230)
RUBBLE: Colour = (238, 222, 196)
FAINT_FLOOR: Colour = (230, 230, 224)
"""This stands for any floor where the edge of a puzzle's route is blended."""
PAIRS: tuple[Colour, ...] = (
    (196, 36, 122),
    (48, 78, 204),
    (146, 88, 20),
    (190, 32, 32),
    (0, 124, 138),
    (123, 63, 204),
)
"""Keys take their colours from the front of this list, and portals from the back."""

FLOOD: tuple[Colour, Colour] = ((250, 213, 112), (140, 192, 240))
FLOOD_FROM_EXIT: tuple[Colour, Colour] = ((250, 184, 140), (246, 190, 208))
PUZZLE_FLOOD: tuple[Colour, Colour] = ((254, 242, 204), (252, 224, 150))
"""This is pale, so that marks stand out on it, and has no blue, which would look like ice."""
GROUND: tuple[Colour, Colour] = ((246, 248, 228), (176, 122, 72))
"""The ground darkens evenly from the lowest cost to the highest, so it can be read in grey too."""


def mix(under: Colour, over: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(under, over, strict=True))
    return red, green, blue


def line_colour(index: int) -> Colour:
    """Return a colour from an endless series, in which neighbours differ in hue and lightness."""
    golden_turn = 0.381966
    hue = (0.75 + index * golden_turn) % 1
    lightness = (0.52, 0.36, 0.45)[index % 3]
    if 0.12 < hue < 0.52:
        lightness *= 0.78  # Yellow, green and cyan would glare on the pale floor.
    red, green, blue = (round(255 * part) for part in colorsys.hls_to_rgb(hue, lightness, 0.78))
    return red, green, blue
