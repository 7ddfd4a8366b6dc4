"""Every command works on every kind of maze."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageDraw

KINDS = ["thin 6", "hex 6", "triangle 5", "round 5", "weave 6", "heart hex 9"]


def command_in(sent):
    return re.search(r"/(maze|shape) .*", sent.text)[0]


@pytest.mark.parametrize("kind", KINDS)
async def test_every_command_answers(bot, ann, kind):
    made = await ann.ask(f"/maze {kind} routes=7")
    await bot.restart()
    assert "7 routes" in (await ann.ask("/allpaths")).text
    assert "Routes: 7" in (await ann.ask("/info")).text
    assert (await ann.ask("/shortest")).kind == "photo"
    for text in (
        "/path",
        "/compare",
        "/build",
        "/solve wall",
        "/solve recursive",
        "/solve deadend",
    ):
        assert (await ann.ask(text)).kind == "animation", text
    code = (await ann.ask("/share")).text.split("/maze ")[1][:12]
    for text in (f"/maze {code}", command_in(made)):
        assert (await ann.ask(text)).upload.data == made.upload.data
    assert len((await ann.inline(code))["results"]) == 1
    assert (await ann.press(made, "New maze")).text[:12] == made.text[:12]


@pytest.mark.parametrize(
    ("words", "size"),
    [
        ("circle", "10 rings"),
        ("圆形 6", "6 rings"),
        ("Hexagonal 8x12", "8 × 12 hexagons"),
        ("triangular 6", "6 × 11 triangles"),
        ("thin 7 9 eller", "7 × 9 cells"),
        ("心形 weave 12", "woven"),
        ("star hard", "cells"),
    ],
)
async def test_kinds_and_outlines_go_by_near_words(ann, words, size):
    assert size in (await ann.ask(f"/maze {words}")).text


async def test_what_cannot_be_made_is_refused_by_name(ann):
    for words, cause in {
        "hex eller": "The eller style needs whole rows",
        "round cave": "The cave style needs a maze of blocks",
        "round heart": "A round maze cannot fill an outline",
        "round 51": "from 3 to 50 rings",
        "hex 500": "from 3 to 100 rows",
        "hex round": "do not go together",
        "cave routes=7": "cannot promise routes=7",
        "5 routes=50": "exactly 50 routes",
        "routes=5000": "up to 200 routes",
    }.items():
        assert cause in (await ann.ask(f"/maze {words}")).text, words


async def test_thin_walls_have_a_matrix_that_pastes_back_and_others_a_list(ann):
    await ann.ask("/maze thin 5 seed=1")
    moves = int(re.search(r"(\d+) moves", (await ann.ask("/shortest")).text)[1])
    await ann.ask((await ann.ask("/matrix")).text)
    assert f"{2 * moves} moves" in (await ann.ask("/shortest")).text
    await ann.ask("/maze round 3 seed=1")
    assert (await ann.ask("/matrix")).text.startswith("(1,1): (2,")


async def test_the_ends_of_a_round_maze_move_by_letters_or_numbers(ann):
    await ann.ask("/maze round 5")
    swapped = await ann.press(await ann.press(await ann.ask("/ends"), "B"), "A")
    assert "start (1,1), exit (5,1)" in swapped.text
    assert "start (2,3), exit (4,9)" in (await ann.ask("/ends 2 3 4 9")).text
    assert "Give the ring" in (await ann.ask("/ends 2 7 4 9")).text


@pytest.mark.parametrize("kind", KINDS)
async def test_the_arrows_of_path_are_an_answer(ann, kind):
    made = await ann.ask(f"/maze {kind}")
    route = (await ann.ask("/solve recursive")).text.rpartition("\n")[2]
    assert "Solved" in (await ann.ask(route, reply_to=made)).text


@pytest.mark.parametrize("kind", ["hex 5", "triangle 4", "round 4"])
async def test_the_board_offers_the_ways_that_exist_here(ann, telegram, kind):
    board = await ann.ask(f"/play {kind} fog seed=2")
    ways = [key["text"] for key in board.buttons if len(key["text"]) == 2]
    for way in ways:
        ann.tap(board, way)
        await telegram.until(lambda: not board.text.startswith("0 moves"))
        assert "wall" not in board.text
        ann.tap(board, "Undo")
        await telegram.until(lambda: board.text.startswith("0 moves"))
    assert 1 <= len(ways) <= 3


@pytest.mark.parametrize("words", ["Emma", "迷宫 hex", "🐱 routes=3", '"Mia 7" 22', "<b>é & Я"])
async def test_a_word_becomes_a_maze_that_its_caption_makes_again(ann, words):
    made = await ann.ask(f"/shape {words}")
    assert made.kind == "photo"
    assert (await ann.ask(command_in(made))).upload.data == made.upload.data


async def test_a_picture_gives_an_outline_that_outlasts_the_picture(ann, bo, telegram):
    image = Image.new("RGB", (300, 300), "white")
    ImageDraw.Draw(image).regular_polygon((150, 150, 130), 3, fill="navy")
    image.save(file := BytesIO(), "PNG")
    made = await ann.ask("/shape hex", photo=file.getvalue())
    code = (await ann.ask("/share")).text.split("/maze ")[1][:12]
    telegram.files.clear()
    assert (await bo.ask(f"/maze {code}")).upload.data == made.upload.data
    assert (await bo.ask("/build")).kind == "animation"


async def test_the_picture_of_an_emoji_maze_can_be_read_back(ann):
    made = await ann.ask("/shape 🐶 seed=1")
    assert (await ann.ask("/shortest", photo=made.upload.data)).kind == "photo"


async def test_a_shape_needs_something_that_can_be_drawn(ann):
    assert "Give me a word" in (await ann.ask("/shape")).text
    assert "𓀀" in (await ann.ask("/shape a𓀀")).text
