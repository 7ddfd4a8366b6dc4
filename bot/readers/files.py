"""Tells a picture file from a text file, and reads the text."""

import re

import webencodings

from bot.maze.refusal import Refusal

PICTURE = (
    rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0\0\0\0|RIFF.{4}WEBP|II\*\0|MM\0\*"
    rb"|.{4}ftyp(?:hei[cxms]|hev[cx]|m[is]f1|avi[fs])"
)
VIDEO = rb"(?s)\0.{3}ftyp|\x1a\x45\xdf\xa3"


def is_picture(data: bytes) -> bool:
    return re.match(PICTURE, data) is not None


def text_of(data: bytes) -> str:
    # By byte-order mark, else UTF-8. Statistical detectors expect prose, and misread mazes.
    text: str = webencodings.decode(data, webencodings.UTF8)[0]
    if "\0" in text:
        raise Refusal("moving-picture" if re.match(VIDEO, data) else "unknown-kind-of-file")
    return text
