"""Text or a picture in, an outline to fill with a maze out.

This package loads OpenCV and the fonts, so only worker processes import it.
"""

from bot.readers.silhouettes.picture import of_picture
from bot.readers.silhouettes.silhouette import Silhouette
from bot.readers.silhouettes.text import of_text

__all__ = ["Silhouette", "of_picture", "of_text"]
