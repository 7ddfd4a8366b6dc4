"""A picture in; out comes an exact grid, a route on its pixels, or a question about its ends.

This package loads OpenCV, so only worker processes import it.
"""

from bot.readers.pictures.reading import ask_for_ends, read_picture
from bot.readers.pictures.results import Drawing, Question

__all__ = ["Drawing", "Question", "ask_for_ends", "read_picture"]
