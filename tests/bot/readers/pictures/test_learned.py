"""The network reads what the rules miss, and its opinion is never trusted on its own."""

import math

import numpy as np
import pytest
from PIL import ImageDraw, ImageOps

from bot.readers.pictures import Question
from bot.readers.pictures.learned import propose_by_network
from bot.readers.pictures.network import WEIGHTS, mark
from bot.readers.pointing import Place
from tests.bot.readers.pictures import drawn
from tests.bot.readers.pictures.drawn import dot, freehand, hexagonal, jpeg, read_picture
from tests.bot.readers.pictures.test_routes import assert_solves, shift, traced
from training.pictures import make_example


@pytest.fixture
def without_rules(monkeypatch):
    monkeypatch.setattr("bot.readers.pictures.reader.find_maze", lambda rgb: (None, []))
    monkeypatch.setattr("bot.readers.pictures.reader.find_maze_on_card", lambda rgb, maze: None)


def test_the_network_is_small():
    assert WEIGHTS.stat().st_size < 3_000_000


def test_the_network_marks_new_pictures_from_the_picture_maker():
    shares = []
    for number in range(8):
        rgb, labels = make_example(f"test {number}")
        wall, inside = labels[..., 0] > 127, labels[..., 1] > 127
        truth = np.select([wall, inside], [0, 1], 2)
        shares.append(np.mean(np.argmax(mark(rgb, max(rgb.shape))[:3], axis=0) == truth))
    assert np.median(shares) > 0.8


def test_a_seed_always_makes_the_same_training_picture():
    assert all(map(np.array_equal, make_example("one"), make_example("one")))


@pytest.mark.parametrize(("ink", "paper"), [("black", "yellowgreen"), ("white", "sienna")])
def test_the_network_alone_finds_the_walls_and_the_gaps(without_rules, ink, paper):
    sketch = hexagonal(10, 30)
    page = ImageOps.expand(sketch.draw(4, ink=ink, paper=paper), 50, paper)
    assert_solves(sketch, traced(read_picture(jpeg(page)), shift(50, 50)))


@pytest.mark.parametrize(("marks", "is_clear"), [(2, True), (3, False)])
def test_rings_in_the_pen_of_the_walls_are_ends_if_there_are_two(without_rules, marks, is_clear):
    sketch = freehand(7, 40, gaps=0)
    page, places = sketch.draw(3, ink="navy"), [(40, 80), (280, 240), (160, 160)][:marks]
    for place in places:
        dot(dot(page, place, 10, "navy"), place, 7, "white")
    found = read_picture(jpeg(page))
    if is_clear:
        assert sketch.crossings(traced(found)) == 0
        assert all(min(math.dist(end, place) for end in found.ends) < 15 for place in places)
    else:
        assert isinstance(found, Question)


def test_the_network_never_shows_that_there_is_no_way(without_rules):
    sketch = hexagonal(10, 30)
    page = sketch.draw(4)
    (x0, y0), (x1, y1) = sketch.gaps
    middle, across = np.array([x0 + x1, y0 + y1]) / 2, np.array([y1 - y0, x0 - x1])
    ImageDraw.Draw(page).line([*(middle - 9 * across), *(middle + 9 * across)], "black", 4)
    for chosen in (None, tuple(Place(*gap) for gap in sketch.gaps)):
        assert isinstance(read_picture(jpeg(page), chosen), Question)


def test_walls_of_glyphs_are_not_proposed():
    page = drawn.typed(drawn.perfect_grid(8, 8), ".#").convert("RGB")
    assert not list(propose_by_network(np.asarray(page), ()))


@pytest.mark.parametrize("size", [(1, 1), (1, 900), (900, 2)])
def test_a_sliver_of_a_picture_gets_no_proposal(size):
    assert not list(propose_by_network(np.zeros((*size, 3), np.uint8), ()))
