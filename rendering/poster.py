"""A picture in another format. An animation gives its last frame."""

from io import BytesIO

from PIL import Image

from rendering.data import Picture


def as_png(picture: Picture) -> Picture:
    return Picture(_saved(picture, "PNG", compress_level=3), "png", picture.width, picture.height)


def as_jpeg(picture: Picture) -> Picture:
    return Picture(_saved(picture, "JPEG", quality=90), "jpg", picture.width, picture.height)


def _saved(picture: Picture, format: str, **options: int) -> bytes:
    file = BytesIO()
    with Image.open(BytesIO(picture.data)) as image:
        image.seek(getattr(image, "n_frames", 1) - 1)
        image.convert("RGB").save(file, format, **options)
    return file.getvalue()
