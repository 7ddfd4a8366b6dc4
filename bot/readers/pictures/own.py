"""Reads our own pictures, whose colours are known: rulers, tints, routes, rings and all."""

import cv2
import numpy as np

from bot.maze.refusal import Refusal
from bot.readers.pictures import masks
from bot.readers.pictures.deblurring import square_tones
from bot.readers.pictures.frames import shift
from bot.readers.pictures.lattice import Lattice
from bot.readers.pictures.masks import Mask, Pixels
from bot.readers.pictures.our_page import EXIT, START, has_our_colours, page_window
from bot.readers.pictures.results import Point
from bot.readers.pictures.squared import SquaredMaze

WALL_TONE = 66
"""Between the walls and the darkest thing that lies on the floor, the start."""
DRAWN_WALL_TONE = 41
PLAIN_WALL_TONE = 56
DOUBTFUL_TONES = (65, 75)
NEARLY_SURE = 0.02
"""With a smaller share of its squares in doubt, a lattice is the right one."""
EDGE_TONE = 140
OUTLINE_TONES = (160, 226)
ROUNDED_EDGES = 0.15
MOST_REPEATS = 0.3
RING_RADII = (7, 40)
"""In pixels."""
SURE_LATTICE = 1000
"""So many squares do not fit their walls by chance."""
ON_RING = 0.8
FULL_LINE = 0.8
SMALL_SQUARE = 8
SMALLEST_SQUARE = 2.5
FEWEST_SQUARES = 2


def read_own(rgb: Pixels) -> SquaredMaze | None:
    if not has_our_colours(rgb):
        return None
    page = page_window(rgb)
    tone = cv2.cvtColor(rgb[page], cv2.COLOR_RGB2GRAY)
    window = _grid_window(tone)
    if window is None:
        return None
    top, left = page[0].start + window[0].start, page[1].start + window[1].start
    tone, rgb = tone[window], rgb[page][window]
    colours = [_coloured(rgb, tone, colour) for colour in (START, EXIT)]
    for rows, cols in _sizes(tone):
        walls = _walls(tone, rows, cols)
        if walls is None:
            continue
        start, exit = (_end(coloured, walls) for coloured in colours)
        across, down = _middles(tone.shape[1], cols), _middles(tone.shape[0], rows)
        lattice = Lattice(walls, across, down, shift(left, top))
        if start and exit and start != exit:
            return SquaredMaze(lattice, [start, exit])
        if (start or exit) and rows * cols > SURE_LATTICE:
            return SquaredMaze(lattice, [end for end in (start, exit) if end][:1], smudged=True)
    return None


def _grid_window(tone: Pixels) -> tuple[slice, slice] | None:
    """Inside the faint outline if there is one, and otherwise round the outer wall."""
    drawn = (tone < WALL_TONE) | (tone >= OUTLINE_TONES[0]) & (tone < OUTLINE_TONES[1])
    if not drawn.any():
        return None
    around = _busy_rows(drawn), _busy_rows(drawn.T)
    rows, columns = _span(tone[around]), _span(tone[around].T)
    if rows is None or columns is None:
        return None
    top, left = around[0].start, around[1].start
    return slice(top + rows[0], top + rows[1]), slice(left + columns[0], left + columns[1])


def _busy_rows(drawn: Mask) -> slice:
    """Rulers and badges fill little of the rows that they stand in."""
    counts = np.count_nonzero(drawn, axis=1)
    first, last = np.flatnonzero(counts > 0.55 * counts.max())[[0, -1]].tolist()
    return slice(max(0, first - 1), last + 2)


def _span(tone: Pixels) -> tuple[int, int] | None:
    first, last = _first_row(tone), _first_row(tone[::-1])
    if first is None or last is None or first + last >= len(tone) - SMALLEST_SQUARE:
        return None
    return first, len(tone) - last


def _first_row(tone: Pixels) -> int | None:
    dark, pale = OUTLINE_TONES
    edge = tone[:120]
    drawn = np.flatnonzero((edge < pale).mean(axis=1) > 0.5)
    if not drawn.size:
        return None
    first = int(drawn[0])
    walled = (edge < dark - 15).mean(axis=1) > 0.5
    if walled[first : first + 2].any():
        return first if walled[first] else first + 1
    # The outline is one tone throughout, which tells it from tinted floor beside it.
    level = np.median(edge[first : first + 2], axis=1).min()
    alike = (abs(edge[first + 1 : first + 8] - level) < 12).mean(axis=1) > FULL_LINE
    return first + 1 + int(np.append(alike, False).argmin())


def _sizes(tone: Pixels) -> list[tuple[int, int]]:
    """Rows and columns, fewest first, of the lattices that most edges of walls lie on."""
    height, width = tone.shape
    if height > width:
        return [(rows, cols) for cols, rows in _sizes(tone.T)]
    dark = (tone < EDGE_TONE) & masks.grown(tone < WALL_TONE, 1)
    across = np.count_nonzero(dark[:, 1:] != dark[:, :-1], axis=0)
    down = np.count_nonzero(dark[1:] != dark[:-1], axis=1)
    sizes = []
    for cols in range(FEWEST_SQUARES, int(width / SMALLEST_SQUARE) + 1):
        side = width / cols
        rows = round(height / side)
        fits = rows >= FEWEST_SQUARES and abs(rows * side - height) <= 2.5
        if fits and _lie_on(across, cols) and _lie_on(down, rows):
            sizes.append((rows, cols))
    return sizes[:8]


def _lie_on(edges: Pixels, count: int) -> bool:
    side = (len(edges) + 1) / count
    offsets = abs((np.arange(1, len(edges) + 1) + side / 2) % side - side / 2)
    astray = edges[offsets > min(0.3 * side, max(1.5, 0.15 * side))]
    return bool(astray.sum() <= ROUNDED_EDGES * edges.sum())


def _middles(length: int, count: int) -> Pixels:
    return (np.arange(count) + 0.5) * length / count


def _means(pixels: Pixels, rows: int, cols: int, core: float) -> Pixels:
    """Of the middle part of each square."""
    height, width = pixels.shape
    reach = int(core * width / cols / 2)
    smooth = cv2.blur(pixels, (2 * reach + 1, 2 * reach + 1))
    down, across = _middles(height, rows).astype(int), _middles(width, cols).astype(int)
    means: Pixels = smooth[np.ix_(down, across)]
    return means


def _walls(tone: Pixels, rows: int, cols: int) -> Mask | None:
    tones = _means(tone, rows, cols, 0.45)
    walls: Mask = tones < WALL_TONE
    if tone.shape[1] / cols >= SMALL_SQUARE:
        dark = _means((tone < WALL_TONE).view(np.uint8) * np.uint8(100), rows, cols, 0.6)
        return walls if (abs(dark - 100 * walls) < 30).all() else None
    # A lattice that is too fine repeats its rows.
    repeats = (walls[1:] == walls[:-1]).all(axis=1) & walls[1:].any(axis=1)
    if repeats.mean() >= MOST_REPEATS and rows >= 20:
        return None
    return walls if (tones[walls] == DRAWN_WALL_TONE).all() else _blurred_walls(tone, tones)


def _blurred_walls(tone: Pixels, middles: Pixels) -> Mask | None:
    """Blur makes a small wall as pale as a route. One square in doubt spoils the whole grid."""
    plain = (middles < PLAIN_WALL_TONE) | (middles > EDGE_TONE)
    tones = np.where(plain, middles, square_tones(tone, middles < WALL_TONE, DRAWN_WALL_TONE))
    walls: Mask = tones < sum(DOUBTFUL_TONES) / 2
    doubtful = (tones > DOUBTFUL_TONES[0]) & (tones < DOUBTFUL_TONES[1])
    if not doubtful.any():
        return walls
    if walls.size > SURE_LATTICE and doubtful.mean() < NEARLY_SURE:
        raise Refusal("picture-unclear")
    return None


def _coloured(rgb: Pixels, tone: Pixels, colour: tuple[int, int, int]) -> Mask:
    """Allows for JPEG, which keeps the brightness of a small square but drains its colour."""
    luma, red, blue = cv2.cvtColor(np.array([[colour]], np.uint8), cv2.COLOR_RGB2YCrCb)[0, 0]
    red_of, blue_of = np.ogrid[-128:128, -128:128]
    hue = complex(int(red) - 128, int(blue) - 128)
    beside = (red_of + 1j * blue_of) / hue
    tinged = (beside.real > 0.3) & (abs(np.angle(beside)) < 0.3)
    coloured: Mask = (tone > luma - 22) & (tone < luma + 30)
    for strip in masks.strips(len(rgb)):
        if (alike := coloured[strip]).any():
            _, reds, blues = cv2.cvtColor(rgb[strip][alike][None], cv2.COLOR_RGB2YCrCb)[0].T
            alike[alike.copy()] = tinged[reds, blues]
    return coloured


def _end(coloured: Mask, walls: Mask) -> Point | None:
    """The one square of this colour, or else the one in the middle of the ring."""
    rows, cols = walls.shape
    cover = _means(coloured.view(np.uint8) * np.uint8(100), rows, cols, 0.75) * ~walls
    squares = masks.points(cover >= max(25, cover.max() / 2))
    if not 0 < len(squares) < 500:
        return None
    side = coloured.shape[1] / cols
    x, y = squares[0].tolist()
    # A small end away from the border has a ring. Without one, it is a stain from a route.
    ringed = (
        side < SMALL_SQUARE and walls.size > SURE_LATTICE and 0 < x < cols - 1 and 0 < y < rows - 1
    )
    if len(squares) == 1 and not ringed:
        return x, y
    paint = (masks.points(coloured) + 0.5) / side - 0.5
    scores = [_ring_around(square, paint, side) for square in squares]
    best = int(np.argmax(scores))
    return (int(squares[best, 0]), int(squares[best, 1])) if scores[best] > ON_RING else None


def _ring_around(square: Pixels, paint: Pixels, side: float) -> float:
    """The share of the paint that lies on a square or on one ring about it."""
    apart = np.hypot(*(paint - square).T)
    ring = apart[abs(paint - square).max(axis=1) > 0.5 + 1 / side]
    if not ring.size:
        return 0
    radius = np.median(ring)
    if not RING_RADII[0] <= radius * side <= RING_RADII[1]:
        return 0
    on_ring = abs(ring - radius) <= 0.125 * radius + 0.5 / side
    return float(on_ring.sum() + len(paint) - len(ring)) / len(paint)
