"""Reads a picture of a maze, and returns an exact grid, a route on its pixels, or a question.

This package loads OpenCV and SciPy, so only worker processes import it.
"""

from bot.readers.pictures.decoding import decode
from bot.readers.pictures.reader import Question, Reader, Squared, Traced
from bot.readers.pictures.recognising import shows_any

__all__ = ["Question", "Reader", "Squared", "Traced", "decode", "shows_any"]
