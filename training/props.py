"""Draws what surrounds a maze or lies on it: clip art, arrows, words, frames and windows."""

from functools import cache
from random import Random
from string import ascii_letters, digits

import cv2
import numpy as np
from PIL import ImageFont
from scipy.ndimage import binary_fill_holes

from rendering.text.noto import ALPHABETS, EMOJI
from training.surfaces import SIDE, Colour, Pixels, any_colour, dark, mixed, pale, unlike, vivid

EMOJI_RANGES = ((0x1F330, 0x1F393), (0x1F400, 0x1F43E), (0x1F680, 0x1F6A4), (0x1F980, 0x1F997))
"""These are plants and food, animals, vehicles, and more animals."""
END_WORDS = ("START", "Start", "start", "FINISH", "Finish", "END", "End", "EXIT", "IN", "OUT")
_FONT_SIZE = 48


@cache
def _font(is_emoji: bool, weight: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype((EMOJI if is_emoji else ALPHABETS).path, _FONT_SIZE)
    font.set_variation_by_axes([weight] if is_emoji else [weight, 100])
    return font


@cache
def lettering(text: str, weight: int = 400) -> Pixels:
    """Return the text's ink from 0 to 255, cropped to its bounds."""
    mask = _font(not text.isascii(), weight).getmask(text)
    return np.array(mask, np.uint8).reshape(mask.size[::-1])


def stamp(page: Pixels, alpha: Pixels, colour: Colour | Pixels, middle: Pixels) -> None:
    """Blend a colour or a small picture into the page, leaving out what falls off its edges."""
    height, width = alpha.shape
    left, top = round(middle[0] - width / 2), round(middle[1] - height / 2)
    target = page[max(0, top) : max(0, top + height), max(0, left) : max(0, left + width)]
    shown = np.s_[max(0, -top) :, max(0, -left) :]
    share = alpha[shown][: target.shape[0], : target.shape[1], None] / np.float32(255)
    ink = np.broadcast_to(colour, (height, width, 3))[shown][: target.shape[0], : target.shape[1]]
    target[:] = target * (1 - share) + ink * share


def resized(pixels: Pixels, width: float, height: float) -> Pixels:
    size = max(1, round(width)), max(1, round(height))
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)


def write(page: Pixels, ink: Pixels, colour: Colour, middle: Pixels, height: float) -> None:
    stamp(page, resized(ink, height * ink.shape[1] / ink.shape[0], height), colour, middle)


def any_emoji(dice: Random) -> str:
    return chr(dice.randrange(*dice.choice(EMOJI_RANGES)))


@cache
def _parts_of_emoji(emoji: str) -> tuple[Pixels, Pixels]:
    """Return the silhouette, and a number for each area between the lines, which are 0."""
    lines = lettering(emoji) > 100
    closed = cv2.dilate(lines.astype(np.uint8), np.ones((3, 3), np.uint8))
    _, areas = cv2.connectedComponents((~lines).astype(np.uint8), connectivity=4)
    return binary_fill_holes(closed).astype(np.uint8) * 255, areas


def clip_art(dice: Random, page: Pixels, middle: Pixels, size: float) -> None:
    """Draw an emoji, coloured in like a cartoon or left as a line drawing."""
    silhouette, areas = _parts_of_emoji(any_emoji(dice))
    fills = dice.choice([[pale(dice)], [vivid(dice)], [vivid(dice), any_colour(dice), pale(dice)]])
    lines = dice.choice([dark(dice), mixed(fills[0], (0, 0, 0), 0.4)])
    palette = np.array([lines, *dice.choices(fills, k=areas.max())], np.uint8)
    stamp(page, resized(silhouette, size, size), resized(palette[areas], size, size), middle)


def spot(dice: Random, page: Pixels, middle: Pixels, size: float, colour: Colour) -> None:
    """Draw a disc, a square, a ring, a cross or a star."""
    centre, radius = (round(middle[0]), round(middle[1])), max(2, round(size / 2))
    match dice.choice(["disc", "disc", "disc", "square", "square", "ring", "cross"]):
        case "disc":
            cv2.circle(page, centre, radius, colour, cv2.FILLED, cv2.LINE_AA)
        case "square":
            corners = np.subtract(centre, radius).tolist(), np.add(centre, radius - 1).tolist()
            cv2.rectangle(page, *corners, colour, cv2.FILLED)
        case "ring":
            cv2.circle(page, centre, radius, colour, max(1, radius // 3), cv2.LINE_AA)
        case _:
            shape = dice.choice([cv2.MARKER_TILTED_CROSS, cv2.MARKER_STAR])
            cv2.drawMarker(page, centre, colour, shape, 2 * radius, max(2, radius // 3))


def arrow(dice: Random, page: Pixels, tail: Pixels, tip: Pixels, colour: Colour) -> None:
    along = tip - tail
    across = np.array([-along[1], along[0]]) * dice.uniform(0.2, 0.4)
    neck = tip - along * dice.uniform(0.35, 0.7)
    shaft = max(1, round(np.hypot(*across) * dice.uniform(0.1, 0.8)))
    cv2.line(page, tail.astype(int).tolist(), neck.astype(int).tolist(), colour, shaft)
    cv2.fillPoly(page, [np.array([tip, neck + across, neck - across], np.int32)], colour)


def any_place(dice: Random) -> Pixels:
    return np.array([dice.uniform(0, SIDE), dice.uniform(0, SIDE)])


def any_word(dice: Random) -> Pixels:
    """Return the ink of one of a few hundred made-up words."""
    letters = Random(dice.randrange(300))
    word = "".join(letters.choices(ascii_letters + digits, k=letters.randint(2, 10)))
    return lettering(word, letters.choice([300, 400, 800]))


def paragraph(dice: Random, page: Pixels, colour: Colour) -> None:
    (left, top), height = any_place(dice) - 40, dice.uniform(5, 13)
    for line in range(dice.randint(1, 9)):
        words = [np.pad(resized(any_word(dice), 30, 12), ((0, 0), (0, 5))) for _ in range(4)]
        write(page, np.hstack(words), colour, np.array([left, top + 1.5 * height * line]), height)


def frame(dice: Random, page: Pixels, box: tuple[int, int, int, int], colour: Colour) -> None:
    """Draw a line round the page, somewhere between the maze's box and the page's edge."""
    left, top, width, height = box
    share = dice.uniform(0.05, 0.7)
    first = round(left * share), round(top * share)
    last = [round(SIDE - 1 - (SIDE - edge) * share) for edge in (left + width, top + height)]
    cv2.rectangle(page, first, last, colour, dice.randint(1, 4))


def window(dice: Random, page: Pixels, background: Colour) -> None:
    """Draw the title bar, panels and buttons of a program."""
    bar, height = unlike(dice, background), dice.randint(10, 26)
    page[:height] = bar
    write(page, any_word(dice), unlike(dice, bar), np.array([50, height / 2]), height / 2)
    for _ in range(dice.randint(2, 8)):
        middle, half = any_place(dice), np.array([dice.randint(15, 50), dice.randint(6, 30)])
        first, last = (middle - half).astype(int).tolist(), (middle + half).astype(int).tolist()
        face = dice.choice([pale, any_colour])(dice)
        cv2.rectangle(page, first, last, face, cv2.FILLED)
        cv2.rectangle(page, first, last, dark(dice))
        write(page, any_word(dice), unlike(dice, face), middle, 8)


def lookalike(dice: Random, page: Pixels, colour: Colour) -> None:
    """Draw something that is not a maze but has its lines: a table, a code or a scribble."""
    step, count = dice.randint(5, 34), dice.randint(6, 24)
    numbers = np.random.default_rng(dice.getrandbits(32))
    match dice.choice(["table", "code", "scribble"]):
        case "table":
            ink = np.zeros((step * min(count, 12) + 1,) * 2, np.uint8)
            ink[::step] = ink[:, ::step] = 255
        case "code":
            bits = numbers.integers(0, 2, (count + 12,) * 2, np.uint8) * 255
            bits[:8, :8] = bits[:8, -8:] = bits[-8:, :8] = 255
            for corner in (bits[:8, :8], bits[:8, -8:], bits[-8:, :8]):
                corner[1:-1, 1:-1], corner[2:-2, 2:-2] = 0, 255
            ink = bits.repeat(step // 4 + 2, axis=0).repeat(step // 4 + 2, axis=1)
        case _:
            ink = np.zeros((8 * step,) * 2, np.uint8)
            corners = numbers.integers(0, 8 * step, (count, 2), np.int32)
            cv2.polylines(ink, [corners], False, (255,), dice.randint(1, 3))
    stamp(page, ink, colour, any_place(dice))
