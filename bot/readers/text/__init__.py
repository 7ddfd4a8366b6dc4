"""Reads a maze from text. Each line is used, named as not used, or the cause of a refusal."""

from bot.readers.text.guesses import drawn_rows, looks_like_maze, names_exit
from bot.readers.text.lines import ARROWS
from bot.readers.text.reading import read_text

__all__ = ["ARROWS", "drawn_rows", "looks_like_maze", "names_exit", "read_text"]
