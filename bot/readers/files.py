"""Tells a picture file from a text file, and reads the text."""

import re

import webencodings

from bot.maze.refusal import Refusal

PICTURE_SIGNATURES = (
    rb"\x89PNG",
    rb"\xff\xd8\xff",  # JPEG
    rb"GIF8[79]a",
    rb"BM.{4}\0\0\0\0",  # BMP
    rb"RIFF.{4}WEBP",
    rb"II\*\0|MM\0\*",  # TIFF
    rb".{4}ftyp(?:hei[cxms]|hev[cx]|m[is]f1|avi[fs])",  # HEIC and AVIF
)
PICTURE = b"(?s)" + b"|".join(PICTURE_SIGNATURES)
VIDEO = rb"(?s)\0.{3}ftyp|\x1a\x45\xdf\xa3"  # MP4 or WebM


def is_picture(data: bytes) -> bool:
    return re.match(PICTURE, data) is not None


def text_of(data: bytes) -> str:
    # A byte-order mark decides, or else it is UTF-8. Detectors expect prose, and misread mazes.
    text: str = webencodings.decode(data, webencodings.UTF8)[0]
    if "\0" in text:
        raise Refusal("moving-picture" if re.match(VIDEO, data) else "unknown-kind-of-file")
    return text
