"""Bytes to upright, opaque RGB pixels."""

import math
import warnings
from io import BytesIO

import numpy as np
from PIL import ExifTags, Image

from bot.maze.refusal import Refusal
from bot.readers.pictures.masks import Pixels

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
MOST_MEGAPIXELS = 50
SLACK = 1.01
"""A camera's "50 megapixels" is a little over."""
WORKING_PIXELS = 20_000_000
"""Larger pictures are halved. Our own largest is not."""
LONGEST_SIDE = 16_000
STRIP_ROWS = 256
LIGHT = 170

_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode(data: bytes) -> Pixels:
    try:
        with warnings.catch_warnings(action="ignore"):
            return np.asarray(_upright(data))
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise _too_large() from None
    except Exception as error:  # Pillow's decoders raise nearly every kind on damaged files.
        raise Refusal("picture-broken") from error


def _too_large() -> Refusal:
    return Refusal("picture-too-large", megapixels=MOST_MEGAPIXELS)


def _upright(data: bytes) -> Image.Image:
    with Image.open(BytesIO(data), formats=FORMATS) as image:
        if image.width * image.height > MOST_MEGAPIXELS * 1e6 * SLACK:
            raise _too_large()
        if max(image.size) > LONGEST_SIDE * min(image.size):
            raise Refusal("no-maze-in-picture")
        if (factor := _reduction(image)) > 1:
            image.draft(None, (image.width // factor, image.height // factor))
        image.load()
        turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
        opaque = _opaque(image)
    return opaque if turn is None else opaque.transpose(turn)


def _reduction(image: Image.Image) -> int:
    by_area = math.sqrt(image.width * image.height / WORKING_PIXELS)
    return math.ceil(max(by_area, max(image.size) / LONGEST_SIDE))


def _opaque(image: Image.Image) -> Image.Image:
    """Converts a strip at a time, so that no second full-size copy is ever held."""
    factor = _reduction(image)
    size = math.ceil(image.width / factor), math.ceil(image.height / factor)
    glimpse = image.resize((min(size[0], 251), min(size[1], 251)), Image.Resampling.NEAREST)
    deep = image.mode.startswith(("I", "F"))
    white = float(np.nan_to_num(np.asarray(glimpse)).max()) if deep else None
    page = Image.new("RGB", size, _backdrop(_rgba(glimpse, white)))
    for top in range(0, image.height, STRIP_ROWS * factor):
        bottom = min(image.height, top + STRIP_ROWS * factor)
        strip = _rgba(image.crop((0, top, image.width, bottom)), white).reduce(factor)
        page.paste(strip, (0, top // factor), strip)
    return page


def _rgba(image: Image.Image, white: float | None) -> Image.Image:
    if white is not None:
        # Pillow would clip 16-bit greys, not scale them.
        levels = np.nan_to_num(np.asarray(image, np.float32) * (255 / (white or 1)))
        image = Image.fromarray(levels.clip(0, 255).astype(np.uint8))
    return image.convert("RGBA")


def _backdrop(image: Image.Image) -> str:
    """White, unless everything that is drawn is light and would vanish on it."""
    drawn = np.asarray(image.convert("L"))[np.asarray(image.getchannel("A")) > 127]
    return "black" if drawn.size and np.percentile(drawn, 20) > LIGHT else "white"
