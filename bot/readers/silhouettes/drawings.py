"""Line drawings made solid, and thin parts made thick enough for a corridor."""

import cv2

from bot.readers.pictures import masks
from bot.readers.pictures.masks import Mask


def swollen(mask: Mask, reach: float) -> Mask:
    """Grown by a disc."""
    return masks.clearance(~mask) <= reach


def opened(mask: Mask, width: float) -> Mask:
    """Without the parts that are narrower than this."""
    core = masks.clearance(mask) > width / 2
    return mask & swollen(core, width / 2 + 0.5)


def without_specks(mask: Mask, least_area: float) -> Mask:
    labels, boxes = masks.regions(mask, diagonal=True)
    kept: Mask = (boxes[:, cv2.CC_STAT_AREA] >= max(1, least_area))[labels]
    return kept


def thickened(mask: Mask, width: float) -> Mask:
    """With its lines at least this wide. The mask needs a margin to grow into."""
    lines = without_specks(mask & ~swollen(opened(mask, width), 1.5), width * 2)
    return mask | swollen(lines & masks.ridge(masks.clearance(mask)), width / 2)


def solid(ink: Mask, rim: float) -> Mask:
    """All that the ink encloses. Ink further in than `rim`, such as an eye, is left as a hole."""
    whole = masks.filled(ink)
    inner = masks.clearance(whole) > rim
    features = ink & inner
    if features.sum() > 0.7 * inner.sum():
        features = whole & ~ink  # It was solid already, and its gaps are its features.
    holes = without_specks(features, rim * rim / 3)
    # A small island, such as the glint in an eye, would cost a bridge across its hole.
    islands = inner & ~holes & ~without_specks(whole & ~holes, whole.sum() / 25)
    return whole & ~holes & ~islands
