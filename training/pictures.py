"""Puts a maze, its surfaces and its props together into one labelled training picture."""

from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from training import camera, layouts, props, surfaces
from training.layouts import End, Layout
from training.surfaces import SIDE, Colour, Pixels, brush, mixed, paint, plain, textured, unlike


class Example(NamedTuple):
    rgb: Pixels
    labels: Pixels
    """The three channels say, from 0 to 255, whether a pixel is wall, inside, and at an end."""


class Scheme(NamedTuple):
    wall: Colour
    floor: Colour
    background: Colour


def make_example(seed: str) -> Example:
    dice = Random(seed)
    scheme = _scheme(dice)
    page = _background(dice, scheme.background)
    (kind,) = dice.choices(["thin", "roads", "blocks", "text", "no maze"], [54, 9, 26, 7, 4])
    if kind == "no maze":
        for _ in range(3):
            props.lookalike(dice, page, unlike(dice, scheme.background))
        _add_clutter(dice, page, scheme.background)
        return _finished(dice, page, np.zeros_like(page), corridor=20)
    if kind in ("blocks", "text"):
        layout = layouts.blocks(dice, is_text=kind == "text")
    else:
        layout = layouts.roads(dice) if kind == "roads" else layouts.thin_walls(dice)
    _surround(dice, page, layout, scheme)
    if kind == "text":
        _draw_text(dice, page, layout, scheme)
    elif kind == "roads":
        _draw_roads(dice, page, layout, scheme)
    else:
        _draw_floor(dice, page, layout, scheme)
        _draw_walls(dice, page, layout, scheme)
    ends = [end for end in layout.ends if _mark_end(dice, page, layout, end, scheme)]
    if dice.random() < 0.08:
        _add_watermarks(dice, page)
    return _finished(dice, page, _labels(layout, ends), layout.corridor)


def _scheme(dice: Random) -> Scheme:
    (kind,) = dice.choices(["ink", "pencil", "crayon", "night", "any"], [34, 9, 16, 15, 26])
    floor = {"night": surfaces.dark, "any": surfaces.any_colour}.get(kind, surfaces.pale)(dice)
    if kind == "ink":
        wall = surfaces.dark(dice)
    elif kind == "pencil":
        wall = mixed(floor, surfaces.dark(dice), dice.uniform(0.35, 0.7))
    else:
        wall = unlike(dice, floor)
    others = [surfaces.pale(dice), surfaces.any_colour(dice), surfaces.any_colour(dice), wall]
    return Scheme(wall, floor, floor if dice.random() < 0.6 else dice.choice(others))


def _background(dice: Random, colour: Colour) -> Pixels:
    page = textured(dice, colour, dice.uniform(0.05, 0.5)) if dice.random() < 0.3 else plain(colour)
    if dice.random() < 0.08:
        steps = dice.choice([SIDE, step := dice.randint(8, 24), step]), step
        surfaces.rule(page, steps, mixed(colour, (60, 90, 160), dice.uniform(0.1, 0.3)))
    return page


def _add_clutter(dice: Random, page: Pixels, background: Colour) -> None:
    if dice.random() < 0.2:
        props.window(dice, page, background)
    if dice.random() < 0.15:
        props.lookalike(dice, page, unlike(dice, background))
    for _ in range(dice.choice([0, 0, 0, 3, 8, 25])):
        props.clip_art(dice, page, props.any_place(dice), dice.uniform(15, 90))
    for _ in range(dice.choice([0, 0, 2, 6])):
        ink = unlike(dice, background)
        props.write(page, props.any_word(dice), ink, props.any_place(dice), dice.uniform(8, 34))
    for _ in range(dice.choice([0, 0, 0, 2])):
        props.paragraph(dice, page, unlike(dice, background))


def _surround(dice: Random, page: Pixels, layout: Layout, scheme: Scheme) -> None:
    """Fill the page round the maze. The maze may stand on a card of its floor's colour."""
    bare = page.copy()
    _add_clutter(dice, page, scheme.background)
    if dice.random() < 0.2:
        ink = dice.choice([scheme.wall, surfaces.any_colour(dice)])
        left, top, width, height = cv2.boundingRect(layout.inside)
        props.frame(dice, page, (left, top, width, height), ink)
    margin = cv2.dilate(layout.inside, brush(dice.choice([1, 7, 15, 31]), is_angular=True))
    paint(page, margin, plain(scheme.floor) if dice.random() < 0.25 else bare)


def _draw_floor(dice: Random, page: Pixels, layout: Layout, scheme: Scheme) -> None:
    floor = page.copy() if scheme.floor == scheme.background else plain(scheme.floor)
    if dice.random() < 0.2:
        floor = textured(dice, scheme.floor, dice.uniform(0.1, 0.4))
    if layout.square and dice.random() < 0.45:
        lines = mixed(scheme.floor, dice.choice([scheme.wall, (0, 0, 0)]), dice.uniform(0.1, 0.9))
        surfaces.rule(floor, layout.square, lines, dice.randint(1, 1 + layout.square[0] // 14))
    if dice.random() < 0.07:
        _add_litter(dice, floor, layout, scheme)
    if dice.random() < 0.07:
        links = [link.astype(np.int32) for link in layout.links if dice.random() < 0.5]
        pen = unlike(dice, scheme.floor, scheme.wall)
        cv2.polylines(floor, links[: len(links) // 2], False, pen, dice.randint(1, 2))
    paint(page, layout.inside, floor)


def _add_litter(dice: Random, floor: Pixels, layout: Layout, scheme: Scheme) -> None:
    """Strew the floor with pellets or numbers, which are neither walls nor ends."""
    ink, are_numbers = unlike(dice, scheme.floor), dice.random() < 0.5
    share = dice.uniform(0.4, 1)
    for centre in layout.centres[:300]:
        if dice.random() < share:
            glyph = props.lettering(str(dice.randrange(10)) if are_numbers else ".")
            props.write(floor, glyph, ink, centre, layout.corridor * (0.4 if are_numbers else 0.2))


def _draw_walls(dice: Random, page: Pixels, layout: Layout, scheme: Scheme) -> None:
    walls = layout.walls
    if dice.random() < 0.18:
        reach = layout.corridor * 0.25
        shift = np.array([[1, 0, dice.uniform(-reach, reach)], [0, 1, dice.uniform(0, reach)]])
        shadow = cv2.warpAffine(walls, shift, (SIDE, SIDE))
        paint(page, shadow, cv2.convertScaleAbs(page, alpha=dice.uniform(0.55, 0.85)))
    surface = _wall_surface(dice, layout, scheme)
    core = cv2.erode(walls, brush(dice.choice([3, 3, 5])))
    if core.any() and dice.random() < 0.25:
        # An outlined wall may be hollow, and show the colour of the floor.
        is_hollow = not layout.square and core.sum() < 0.25 * layout.inside.sum()
        fill = scheme.floor if is_hollow and dice.random() < 0.5 else unlike(dice, scheme.floor)
        paint(surface, core, plain(fill))
    paint(page, walls, surface)


def _wall_surface(dice: Random, layout: Layout, scheme: Scheme) -> Pixels:
    (kind,) = dice.choices(["plain", "textured", "faded", "rainbow"], [55, 27, 12, 6])
    if kind == "textured":
        surface = textured(dice, scheme.wall, dice.uniform(0.2, 0.8))
    elif kind == "faded":
        share = (0.25 + 0.3 * surfaces.noise(dice, dice.uniform(3, 40))).clip(0, 1)
        surface = cv2.blendLinear(plain(scheme.floor), plain(scheme.wall), share, 1 - share)
    else:
        surface = surfaces.rainbow(dice) if kind == "rainbow" else plain(scheme.wall)
    if layout.square and dice.random() < 0.5:
        width, height = layout.square
        tile = surface[:height, :width].copy()
        if dice.random() < 0.35:
            tile[:] = dice.choice([scheme.floor, scheme.wall])
            props.clip_art(dice, tile, np.array(layout.square) / 2, width)
        else:
            joints = dice.choice([scheme.floor, surfaces.dark(dice), surfaces.any_colour(dice)])
            surfaces.rule(tile, layout.square, joints, dice.randint(1, 1 + width // 12))
        return surfaces.tiled(tile)
    return surface


def _draw_roads(dice: Random, page: Pixels, layout: Layout, scheme: Scheme) -> None:
    road = layout.inside & ~layout.walls
    colour = scheme.floor if scheme.floor != scheme.background else surfaces.pale(dice)
    is_lost = np.abs(np.subtract(colour, scheme.background)).max() < 70
    if dice.random() < 0.3:
        for _ in range(12):
            place = dice.choice(list(layout.centres)) + layout.corridor
            props.clip_art(dice, page, place, layout.corridor * dice.uniform(0.7, 1.5))
    if is_lost or dice.random() < 0.4:
        kerb = cv2.dilate(road, brush(dice.choice([3, 5, 7]))) & layout.inside
        paint(page, kerb, plain(unlike(dice, colour)))
    paint(page, road, textured(dice, colour, dice.choice([0, 0.1, 0.25])))


def _draw_text(dice: Random, page: Pixels, layout: Layout, scheme: Scheme) -> None:
    """Draw the walls as glyphs, as a terminal shows them."""
    assert layout.square
    width, height = layout.square
    wall, floor = dice.choice(["# ", "# ", "#.", "X ", "* ", "@ ", "10", "O ", "+ ", "+ "])
    weight, size = dice.choice([400, 800]), dice.uniform(0.6, 0.85)
    left, top, _, _ = cv2.boundingRect(layout.inside)
    paint(page, layout.inside, plain(scheme.floor))
    for mask, glyph in ((layout.walls, wall), (layout.inside & ~layout.walls, floor)):
        # The tile is two squares each way, since walls drawn with +, - and | alternate.
        tile = np.full((2 * height, 2 * width, 3), scheme.floor, np.uint8)
        for row, column in np.ndindex(2, 2) if glyph != " " else ():
            shown = ("+-", "|+")[row][column] if glyph == "+" else glyph
            ink = props.lettering(shown, weight)
            scale = size * min(height / 36, width / 26)
            ink = props.resized(ink, ink.shape[1] * scale, ink.shape[0] * scale)
            props.stamp(tile, ink, scheme.wall, np.array([column + 0.5, row + 0.5]) * layout.square)
        paint(page, mask, surfaces.tiled(np.roll(tile, (top, left), axis=(0, 1))))


def _mark_end(dice: Random, page: Pixels, layout: Layout, end: End, scheme: Scheme) -> bool:
    """Perhaps draw a mark at the end, and return whether the end can now be seen."""
    colour = unlike(dice, scheme.floor, scheme.wall)
    ink = dice.choice([colour, colour, scheme.wall])
    if end.outward is None or dice.random() < 0.2:
        size = max(5, layout.corridor * dice.uniform(0.45, 1))
        match dice.choices(["spot", "clip art", "letter", "none"], [52, 28, 14, 6])[0]:
            case "spot":
                props.spot(dice, page, end.place, size, colour)
            case "clip art":
                props.clip_art(dice, page, end.place, 1.2 * size)
            case "letter":
                letter = props.lettering(dice.choice("SSEEFGABX"), 700)
                props.write(page, letter, ink, end.place, 0.85 * size)
            case _:
                return end.outward is not None
        return True
    size = dice.uniform(14, 40)
    near = end.place + end.outward * (dice.uniform(-0.2, 0.5) * layout.corridor + 2)
    match dice.choices(["none", "arrow", "word", "clip art"], [38, 27, 15, 20])[0]:
        case "arrow":
            tail, tip = dice.sample([near, near + end.outward * size], 2)
            props.arrow(dice, page, tail, tip, ink)
        case "word":
            word = props.lettering(dice.choice(props.END_WORDS), dice.choice([400, 800]))
            away = end.outward * (word.shape[1] / word.shape[0], 1) * size / 4
            props.write(page, word, ink, near + away, size / 2.5)
        case "clip art":
            props.clip_art(dice, page, near + end.outward * 0.8 * size, 1.5 * size)
    return True


def _add_watermarks(dice: Random, page: Pixels) -> None:
    faint = (props.any_word(dice) * dice.uniform(0.15, 0.4)).astype(np.uint8)
    for _ in range(5):
        props.write(page, faint, (140, 140, 140), props.any_place(dice), dice.uniform(12, 30))


def _labels(layout: Layout, ends: list[End]) -> Pixels:
    """Return the labels. A hairline wall is widened, so that no route can slip through it."""
    is_hairline = cv2.erode(layout.walls, brush(3)).sum() < 0.1 * layout.walls.sum()
    walls = cv2.dilate(layout.walls, brush(3)) if is_hairline else layout.walls
    discs = surfaces.blank()
    radius = round(min(max(0.4 * layout.corridor, 7), 12))
    for end in ends:
        cv2.circle(discs, end.place.round().astype(int).tolist(), radius, (255,), cv2.FILLED)
    return cv2.merge([walls, layout.inside | walls, cv2.blur(discs, (5, 5))])


def _finished(dice: Random, page: Pixels, labels: Pixels, corridor: float) -> Example:
    """Photograph the page or take a screenshot of it, which may be cropped close to the maze."""
    if dice.random() < 0.25:
        page, labels = camera.wobbled(dice, page, labels, corridor)
    if is_photo := dice.random() < 0.35:
        page, labels = camera.on_a_table(dice, page, labels)
        page = camera.lit(dice, page)
    if labels.any() and dice.random() < 0.3:
        left, top, width, height = cv2.boundingRect(labels[..., 1].copy())
        margin = dice.choice([0, 0, 2, 6])
        rows = slice(max(0, top - margin), top + height + margin)
        columns = slice(max(0, left - margin), left + width + margin)
        page, labels = page[rows, columns], labels[rows, columns]
    scale = dice.uniform(0.7 if corridor < 11 else 0.5, 0.9)
    size = page.shape[1] * scale, page.shape[0] * scale
    rgb = camera.sent(dice, props.resized(page, *size), is_photo=is_photo)
    return Example(rgb, props.resized(labels, *size))
