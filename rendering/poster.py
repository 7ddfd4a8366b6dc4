"""A still that stands in for an animation."""

from io import BytesIO

from PIL import Image

from rendering.data import Picture


def as_png(picture: Picture) -> Picture:
    """The picture itself, or the last frame of an animation."""
    file = BytesIO()
    with Image.open(BytesIO(picture.data)) as image:
        image.seek(getattr(image, "n_frames", 1) - 1)
        image.convert("RGB").save(file, "PNG", compress_level=3)
    return Picture(file.getvalue(), "png", picture.width, picture.height)
