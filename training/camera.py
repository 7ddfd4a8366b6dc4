"""Spoils a clean page as a hand, a lamp, a camera and a messenger would."""

from random import Random

import cv2
import numpy as np

from training.surfaces import SIDE, Pixels, any_colour, blank, noise, textured


def wobbled(dice: Random, page: Pixels, labels: Pixels, corridor: float) -> tuple[Pixels, Pixels]:
    """Bend every line a little, as if it were drawn by hand."""
    grain = max(12, corridor * dice.uniform(1, 4))
    reach = grain * dice.uniform(0.03, 0.16)
    steps = np.arange(SIDE, dtype=np.float32)
    x, y = steps + reach * noise(dice, grain), steps[:, None] + reach * noise(dice, grain)
    return (
        cv2.remap(page, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE),
        cv2.remap(labels, x, y, cv2.INTER_LINEAR),
    )


def on_a_table(dice: Random, page: Pixels, labels: Pixels) -> tuple[Pixels, Pixels]:
    """Show the page turned and in perspective, with a table round it."""
    corners = np.array([(0, 0), (SIDE, 0), (SIDE, SIDE), (0, SIDE)], np.float32)
    angle = dice.gauss(0, dice.choice([2, 6, 25]))
    turn = cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), angle, dice.uniform(0.8, 1.05))
    slant = SIDE * dice.uniform(0.01, 0.1)
    shifts = [(dice.uniform(-slant, slant), dice.uniform(-slant, slant)) for _ in corners]
    seen = (corners @ turn[:, :2].T + turn[:, 2] + shifts).astype(np.float32)
    view = cv2.getPerspectiveTransform(corners, seen)
    table = textured(dice, any_colour(dice), dice.uniform(0, 0.6))
    cv2.warpPerspective(page, view, (SIDE, SIDE), table, borderMode=cv2.BORDER_TRANSPARENT)
    return table, cv2.warpPerspective(labels, view, (SIDE, SIDE))


def lit(dice: Random, page: Pixels) -> Pixels:
    """Add uneven light, a tint, haze, and perhaps the shadow of a hand."""
    light = dice.uniform(0.55, 1) * (1 + dice.uniform(0.05, 0.35) * noise(dice, SIDE))
    if dice.random() < 0.4:
        shadow = blank()
        shadow[noise(dice, dice.uniform(130, SIDE)) > 0.3] = 255
        softness = dice.randint(3, 40)
        light *= 1 - np.float32(dice.uniform(0.15, 0.5) / 255) * cv2.blur(shadow, (softness,) * 2)
    tinted = cv2.merge([light * dice.uniform(0.88, 1.05) for _ in range(3)])
    haze = dice.uniform(0, 0.35)
    return cv2.convertScaleAbs(page * tinted, alpha=1 - haze, beta=haze * dice.uniform(60, 220))


def sent(dice: Random, picture: Pixels, *, is_photo: bool) -> Pixels:
    """Blur the picture, add a sensor's noise to a photo, and compress it."""
    if dice.random() < (0.5 if is_photo else 0.2):
        picture = cv2.GaussianBlur(picture, (0, 0), dice.uniform(0.3, 0.9))
    if is_photo:
        grain = dice.uniform(0, 7) * noise(dice, 1.2)[: picture.shape[0], : picture.shape[1], None]
        picture = cv2.convertScaleAbs(picture + grain)
    if dice.random() < 0.4:
        return picture
    _, file = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, dice.randint(55, 95)])
    return np.asarray(cv2.imdecode(file, cv2.IMREAD_COLOR))
