"""What real pictures bring beside the maze: marks, words, clutter, ruled lines and bare edges."""

import math

import networkx as nx
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from bot.readers.marked_grid import Rule
from bot.readers.pictures import Question, Squared, Traced
from bot.readers.pointing import Place
from tests.bot.readers.pictures import drawn as pictures
from tests.bot.readers.pictures.drawn import dot, draw_grid, jpeg, perfect_grid, read_picture, saved

GRID = perfect_grid(8, 10)
CLOSED = perfect_grid(8, 10, gaps=False)


def route_of(found):
    """In pixels, whichever way the picture was read."""
    if isinstance(found, Traced):
        return found.route
    maze = found.reading.maze
    floor = nx.Graph((a, b) for a in range(maze.count) for b in maze.neighbours(a))
    return found.placement.of_squares(nx.shortest_path(floor, maze.start, maze.exit))


def assert_keeps_to_the_floor(route, bare, ends=None, near=20):
    line = Image.new("1", bare.size)
    ImageDraw.Draw(line).line(route.round().ravel().tolist(), 1)
    assert not (np.asarray(line) & (np.asarray(bare.convert("L")) < 128)).any()
    if ends:
        assert max(map(math.dist, route[[0, -1]], ends)) < near


@pytest.mark.parametrize("seed", range(6))
def test_a_wall_that_jpeg_tints_beside_a_mark_is_still_a_wall(seed):
    bare = draw_grid(perfect_grid(6, 6, seed, gaps=False), 1, 43)
    image = bare.copy()
    image.paste("blue", (1, 221, 44, 264))
    image.paste("red", (133, 133, 176, 176))
    route = route_of(read_picture(jpeg(image, 75)))
    assert_keeps_to_the_floor(route, bare, [(22, 242), (154, 154)])


def test_coloured_words_beside_the_gaps_are_not_marks():
    bare = draw_grid(GRID, 2, 22, margin=50)
    image, gaps = (
        bare.copy(),
        [(51 + 12 * GRID[row].argmin(), y) for row, y in ((0, 51), (-1, 243))],
    )
    pen = ImageDraw.Draw(image)
    pen.text((gaps[0][0], 32), "enter", "green", anchor="mm", font_size=18)
    pen.text((gaps[1][0], 262), "exit", "red", anchor="mm", font_size=18)
    pen.text((20, 280), "puzzles", "blue", anchor="lm", font_size=14)
    assert_keeps_to_the_floor(route_of(read_picture(jpeg(image))), bare, gaps)


def test_walls_of_many_colours_are_all_walls():
    bare = draw_grid(GRID, 2, 22, margin=12)
    image = Image.new("RGB", bare.size, "white")
    for band, colour in enumerate(["black", "red", "gold", "blue"]):
        box = (band * 68, 0, band * 68 + 68, bare.height)
        image.paste(colour, box, ImageOps.invert(bare.convert("L")).crop(box))
    assert_keeps_to_the_floor(route_of(read_picture(saved(image))), bare)


def test_red_walls_on_black_get_their_letters_on_the_floor():
    image = draw_grid(CLOSED, 3, 27, ink="red", paper="black")
    question = read_picture(jpeg(image))
    assert all(image.getpixel(spot.tolist()) == (0, 0, 0) for spot in question.spots)
    apart = [math.dist(a, b) for a in question.spots for b in question.spots if any(a != b)]
    assert min(apart) > 0.06 * image.width


def test_the_edge_of_the_picture_can_be_the_outer_wall():
    bare = ImageOps.crop(draw_grid(CLOSED, 3, 37), 3)
    image = dot(dot(bare.copy(), (18, 18), 12, "blue"), (378, 298), 12, "green")
    route = route_of(read_picture(jpeg(image)))
    assert_keeps_to_the_floor(route, bare)
    assert sorted(route[[0, -1], 0]) == pytest.approx([18, 378], abs=8)


def test_black_dots_are_ends_too():
    bare = pictures.hexagonal(7, 30, gaps=0).draw()
    ends = [(37, 35), (193, 215)]
    route = route_of(read_picture(saved(dot(dot(bare.copy(), ends[0], 8, 0), ends[1], 8, 0))))
    assert_keeps_to_the_floor(route, bare, ends if route[0, 0] < 100 else ends[::-1])


def test_cartoons_round_the_maze_give_no_way_round_it():
    sketch = pictures.freehand(10, 30)
    image = ImageOps.expand(sketch.draw(3), 60, "white")
    pen = ImageDraw.Draw(image)
    for along in range(40, 440, 64):
        for middle in ((along, 36), (along, 424), (36, along), (424, along)):
            pen.regular_polygon((middle, 27), 5, along, "pink", "black", 3)
    route = route_of(read_picture(jpeg(image))) - 60
    assert sketch.crossings(route) == 0
    assert route.min() > 14
    assert route.max() < 326


def test_a_letter_in_a_gap_does_not_close_it():
    sketch = pictures.freehand(8, 34)
    image = sketch.draw()
    for letter, gap in zip("SF", sketch.gaps, strict=True):
        ImageDraw.Draw(image).text(tuple(gap), letter, "black", anchor="mm", font_size=18)
    assert sketch.crossings(route_of(read_picture(jpeg(image)))) == 0


def test_a_photo_in_a_white_margin_is_still_a_photo():
    sketch = pictures.freehand(10, 30)
    photo = pictures.shaded(ImageOps.expand(sketch.draw(), 60, "white")).point(lambda v: v * 0.7)
    route = route_of(read_picture(jpeg(ImageOps.expand(photo, 110, "white"))))
    assert sketch.crossings(route - 170) == 0


@pytest.mark.parametrize("off", [(0, -9), (13, 0)])
def test_an_end_just_outside_a_gap_or_on_a_wall_is_moved_to_the_floor(off):
    sketch = pictures.freehand(8)
    found = read_picture(
        saved(sketch.draw()), (Place(*sketch.gaps[0] + off), Place(*sketch.gaps[1]))
    )
    assert (found.rule, sketch.crossings(found.route)) == (Rule.CHOSEN, 0)
    assert math.dist(found.route[0], sketch.gaps[0]) < sketch.cell


def test_a_wall_too_pale_to_see_by_its_tone_fails_the_check():
    sketch = pictures.circular(8)
    image = sketch.draw()
    ImageDraw.Draw(image).line([(20, 200), (image.width - 20, 200)], "yellow", 2)
    assert isinstance(read_picture(saved(image), tuple(Place(*g) for g in sketch.gaps)), Question)


def ruled(grid, shade, side=30):
    pixels = np.pad(
        np.where(grid, shade, 255).astype(np.uint8).repeat(side, 0).repeat(side, 1), (0, 1)
    )
    pixels[::side] = pixels[:, ::side] = 0
    return ImageOps.expand(Image.fromarray(pixels), 25, "white").convert("RGB")


TEXTBOOK = perfect_grid(5, 4, gaps=False)[1:-1, 1:-1]


@pytest.mark.parametrize("shade", [0, 40, 100])
@pytest.mark.parametrize("encode", [saved, jpeg])
def test_shaded_squares_with_ruled_lines_are_a_grid(shade, encode):
    image = dot(dot(ruled(TEXTBOOK, shade), (40, 100), 11, "red"), (160, 280), 11, "green")
    maze = read_picture(encode(image)).reading.maze
    assert maze.matrix.tolist() == TEXTBOOK.tolist()
    assert (maze.position(maze.start), maze.position(maze.exit)) == ((9, 5), (3, 1))


def test_two_lettered_squares_are_the_ends():
    image = ruled(TEXTBOOK, 90)
    for letter, place in (("S", (100, 40)), ("G", (40, 280))):
        ImageDraw.Draw(image).text(place, letter, "black", anchor="mm", font_size=18)
    found = read_picture(saved(image))
    maze = found.reading.maze
    assert isinstance(found, Squared)
    assert (maze.position(maze.start), maze.position(maze.exit)) == ((1, 3), (9, 1))


def test_a_crossword_is_no_maze():
    image = ruled(TEXTBOOK, 0)
    for number, (row, column) in enumerate(np.argwhere(TEXTBOOK == 0)[::3], 1):
        ImageDraw.Draw(image).text((28 + 30 * column, 27 + 30 * row), str(number), "black")
    assert read_picture(saved(image)).why == "no-maze-in-picture"


def test_no_way_through_is_said_of_a_fine_grid_only_if_it_is_sharp():
    blocked = perfect_grid(25, 25)
    blocked[24] = 1
    sharp = draw_grid(blocked, 5, 5)
    assert isinstance(read_picture(saved(sharp)), Squared)
    assert isinstance(read_picture(saved(pictures.scaled(sharp, 0.73))), Question)
