"""A still that stands in for an animation."""

from io import BytesIO

from PIL import Image, ImageSequence

from rendering.data import Picture


def last_frame(film: Picture) -> Picture:
    file = BytesIO()
    with Image.open(BytesIO(film.data)) as frames:
        *_, last = ImageSequence.Iterator(frames)
        last.convert("RGB").save(file, "PNG", compress_level=3)
    return Picture(file.getvalue(), "png", film.width, film.height)
