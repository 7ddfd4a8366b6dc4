"""`mazebot make OPTIONS`."""

import json
import sys
from pathlib import Path

import numpy as np

from bot.chat.maze_options import command_for, parse_maze_options
from bot.chat.presenting import headline
from bot.chat.replies import plain
from bot.language import DEFAULT_LANGUAGE, Translator
from bot.maze.difficulty import find
from bot.maze.maze import OPEN, Maze
from bot.maze.refusal import Refusal
from rendering.searches import maze_still
from rendering.svg import maze_svg

say = Translator(DEFAULT_LANGUAGE)


def make_maze(words: str, *, as_json: bool, png: Path | None, svg: Path | None) -> None:
    try:
        recipe, maze = find(parse_maze_options(words.removeprefix("/maze")).commission())
        if png:
            png.write_bytes(maze_still(maze).data)
        if svg:
            svg.write_bytes(maze_svg(maze))
    except Refusal as refusal:
        sys.exit(plain(say(refusal.message, **refusal.values)))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}")
    command = command_for(recipe)
    print(
        json.dumps(_graph(maze) | {"command": command})
        if as_json
        else f"{plain(headline(say, maze))}\n{command}"
    )


def _graph(maze: Maze) -> dict[str, object]:
    """Only open cells are listed, so they are numbered afresh."""
    is_open = np.frombuffer(maze.solid, np.uint8) == OPEN
    numbers = is_open.cumsum() - 1
    return {
        "cells": maze.tiling.centres[is_open].round(4).tolist(),
        "links": numbers[np.column_stack(maze.links())].tolist(),
        "start": int(numbers[maze.start]),
        "exit": int(numbers[maze.exit]),
    }
