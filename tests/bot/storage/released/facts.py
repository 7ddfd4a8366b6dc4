"""What a reply shows, apart from its wording and its look."""

import re
from io import BytesIO

import numpy as np
from PIL import Image

from rendering import theme


async def grid_in(person, sent=None):
    """The maze of that message, or else the chat's: its rows, and then its ends."""
    answer = await person.ask("/matrix", reply_to=sent)
    text = answer.upload.data.decode() if answer.upload else answer.text
    rows = [row.replace(" ", "") for row in re.findall(r"(?m)^[01](?: [01])+$", text)]
    return [*rows, " ".join(re.findall(r"\(\d+,\d+\)", text)[:2])]


def numbers_in(sent):
    return [int(number) for number in re.findall(r"\d+", sent.text)]


def triples_in(sent):
    return " ".join(re.findall(r"\(\d+,\d+,\d\)", sent.text))


def scores_in(sent):
    """Each line of a table: the name, and the numbers after it."""
    lines = re.findall(r"(?m)^\S+ (.*) — (.*)", sent.text)
    return [[name, *map(int, re.findall(r"\d+", rest))] for name, rest in lines]


def markers_in(sent):
    """Where the start and the exit are drawn: x, y, x, y, as shares of the picture's sides."""
    pixels = np.asarray(Image.open(BytesIO(sent.upload.data)).convert("RGB"), int)
    marks = (abs(pixels - colour).sum(axis=2) < 40 for colour in (theme.START, theme.EXIT))
    centres = (np.median(np.argwhere(mark), axis=0) / mark.shape for mark in marks)
    return [round(float(share), 2) for centre in centres for share in centre[::-1]]
