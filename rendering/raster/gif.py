"""GIFs that survive Telegram's conversion to MP4: one delay, one palette, no merged frames."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from rendering.data import Picture
from rendering.raster.bitmap import Box, Sheet
from rendering.raster.palette import NEARLY_PAPER, PAPER, TRANSPARENT

QUICKEST_DELAY = 60
SLOWEST_DELAY = 300
SHORTEST_FILM = 4500
OPENING_HOLD = 300
CLOSING_HOLD = 2000
KEEP_FRAME = 1
"""The disposal method under which a frame is drawn over the last."""


def pace(moments: int, milliseconds: int) -> tuple[int, int]:
    """The frames and the delay that show so many moments in about that time."""
    frames = max(1, min(moments, milliseconds // QUICKEST_DELAY))
    return frames, min(SLOWEST_DELAY, milliseconds // frames // 10 * 10)


def portions(total: int, frames: int) -> Iterator[slice]:
    """Cuts `total` things into even runs, one a frame."""
    cuts = (total * frame // frames for frame in range(frames + 1)) if frames else ()
    return (slice(first, last) for first, last in pairwise(cuts))


class Film:
    """Records a sheet. The first frame is the sheet as it stands."""

    def __init__(self, sheet: Sheet, delay: int) -> None:
        self._sheet, self._delay = sheet, delay
        self._shown = sheet.pixels.copy()
        self._frames: list[bytes] = []
        self._blinks: dict[int, bytes] = {}
        self._frames.append(self._encode(self._shown, 0, 0))
        sheet.changed = None
        self.hold(OPENING_HOLD - delay)

    def shoot(self) -> None:
        """Adds a frame that holds only the pixels that have changed."""
        box, self._sheet.changed = self._sheet.changed, None
        patch = None if box is None else self._patch(box)
        if box is None or patch is None:
            self._blink()
        else:
            self._frames.append(self._encode(patch, box.left, box.top, transparency=TRANSPARENT))

    def hold(self, milliseconds: int) -> None:
        for _ in range(round(milliseconds / self._delay)):
            self._blink()

    def finish(self) -> Picture:
        self.hold(max(CLOSING_HOLD, SHORTEST_FILM - len(self._frames) * self._delay))
        sheet = self._sheet
        screen = Image.new("P", (sheet.width, sheet.height))
        screen.putpalette(sheet.palette.to_bytes())
        header, _ = GifImagePlugin.getheader(screen, info={"loop": 0, "optimize": False})
        data = b"".join([*header, *self._frames, b";"])
        seconds = len(self._frames) * self._delay / 1000
        return Picture(data, "gif", sheet.width, sheet.height, seconds)

    def _patch(self, box: Box) -> NDArray[np.uint8] | None:
        now, shown = self._sheet.pixels[box.slices], self._shown[box.slices]
        same = now == shown
        if same.all():
            return None
        shown[...] = now
        # The transparent index has every bit set, so an OR puts it in.
        patch: NDArray[np.uint8] = now | -same.view(np.uint8)
        return patch

    def _blink(self) -> None:
        """Changes one corner pixel unseen. Identical frames get merged, and the pause is lost."""
        index = NEARLY_PAPER if self._shown[0, 0] == PAPER else PAPER
        self._shown[0, 0] = self._sheet.pixels[0, 0] = index
        if index not in self._blinks:
            self._blinks[index] = self._encode(self._shown[:1, :1], 0, 0)
        self._frames.append(self._blinks[index])

    def _encode(self, pixels: NDArray[np.uint8], left: int, top: int, **options: int) -> bytes:
        image = Image.fromarray(pixels)
        parts = GifImagePlugin.getdata(
            image, (left, top), duration=self._delay, disposal=KEEP_FRAME, **options
        )
        return b"".join(parts)
