"""Plays as a person would: from the picture's link, the matrix, and the buttons."""

import time
from itertools import pairwise
from urllib.parse import urlparse

import networkx as nx

from bot.readers.text import read_text
from tests.oracle import graph_of

ARROWS = {"R": "➡️", "D": "⬇️", "L": "⬅️", "U": "⬆️"}


def payload(sent, label="Play"):
    return urlparse(sent.button(label)["url"]).query.partition("=")[2]


async def maze_of(person, **details):
    return read_text((await person.ask("/matrix", **details)).text).maze


def letters(maze, *, by_forks=False):
    """A shortest route, as a letter for each square or for each fork."""
    graph = graph_of(maze)
    names = {1: "R", maze.cols: "D", -1: "L", -maze.cols: "U"}
    moves = pairwise(nx.shortest_path(graph, maze.start, maze.exit))
    asked = (
        move for move in moves if not by_forks or move[0] == maze.start or graph.degree[move[0]] > 2
    )
    return "".join(names[to - at] for at, to in asked)


def steer(person, board, taps):
    buttons = {letter: board.button(arrow)["callback_data"] for letter, arrow in ARROWS.items()}
    return [person.tap(board, data=buttons[letter]) for letter in taps]


async def solve_on_board(person, board, maze):
    before = len(person.chat.sent)
    steer(person, board, letters(maze, by_forks=True))
    return await person.next_after(before)


class Calendar:
    """Moves the wall clock for the bot and the stand-in alike."""

    def __init__(self, monkeypatch):
        self._ahead, real = 0, time.time
        monkeypatch.setattr(time, "time", lambda: real() + self._ahead)

    def skip(self, seconds):
        self._ahead += seconds

    def go_to_hour(self, hour):
        """The next time that it is this hour, UTC."""
        self.skip((hour * 3600 - time.time()) % 86400)
