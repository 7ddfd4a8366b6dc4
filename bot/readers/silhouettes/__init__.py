"""Turns text or a picture into an outline that can be filled with a maze.

This package loads OpenCV and the fonts, so only worker processes import it.
"""

from bot.readers.silhouettes.from_picture import of_picture
from bot.readers.silhouettes.from_text import of_secret, of_text
from bot.readers.silhouettes.silhouette import Silhouette

__all__ = ["Silhouette", "of_picture", "of_secret", "of_text"]
