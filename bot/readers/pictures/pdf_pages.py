"""Turns a page of a PDF into a picture."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

import pypdfium2

from bot.maze.refusal import Refusal

PAGE_SIDE = 2000
"""A page's longer side has this many pixels. Stored ends count in them, so it must not change."""


def count_pages(pdf: bytes) -> int:
    with _opened(pdf) as document:
        return len(document)


def render_page(pdf: bytes, number: int) -> bytes:
    """Return the page as a PNG file. The first page is number 1."""
    with _opened(pdf) as document:
        if not 1 <= number <= len(document):
            raise Refusal("no-such-page", pages=len(document))
        page, file = document[number - 1], BytesIO()
        image = page.render(scale=PAGE_SIDE / max(page.get_size())).to_pil()
        image.save(file, "PNG", compress_level=1)
        return file.getvalue()


@contextmanager
def _opened(pdf: bytes) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with pypdfium2.PdfDocument(pdf) as document:
            yield document
    except pypdfium2.PdfiumError as error:
        raise Refusal("pdf-broken") from error
