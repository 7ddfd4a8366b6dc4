from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageDraw

from bot.maze.generators import Recipe, generate
from rendering.scenes.stills import maze_still
from tests.bot.readers.pictures.drawn import draw_grid, hexagonal, perfect_grid, saved
from tests.oracle import fewest_moves

MAZE = generate(Recipe(15, 21, seed=3))


def encoded(image, format="PNG"):
    file = BytesIO()
    image.convert("RGB").save(file, format)
    return file.getvalue()


def round_maze():
    """Rings with one gap each, from a green dot in the middle to a red one by the rim."""
    image = Image.new("RGB", (640, 640), "white")
    pen = ImageDraw.Draw(image)
    for ring, gap in enumerate([20, 200, 90, 300, 140, None], 1):
        box = (320 - 48 * ring, 320 - 48 * ring, 320 + 48 * ring, 320 + 48 * ring)
        pen.arc(box, *((0, 360) if gap is None else (gap + 50 // ring, gap)), "black", 5)
        if ring > 1:
            pen.line((320, 320 - 48 * ring, 320, 320 - 48 * (ring - 1)), "black", 5)
    pen.circle((320, 320), 12, "green")
    pen.circle((320, 582), 12, "red")
    return encoded(image)


async def test_a_photo_of_the_bots_own_maze_becomes_that_maze(ann):
    original = maze_still(MAZE).data
    read = await ann.ask(photo=encoded(Image.open(BytesIO(original)), "JPEG"))
    assert (await ann.press(read, "Redraw")).upload.data == original
    assert f"{fewest_moves(MAZE)} moves" in (await ann.ask("/shortest")).text


async def test_a_round_maze_is_solved_on_its_picture_and_is_not_stored(bot, ann, tmp_path):
    picture = round_maze()
    assert "not on a square grid" in (await ann.ask(photo=picture)).text
    await bot.restart()
    solved = await ann.ask("/shortest")
    assert (solved.kind, "drawn on your picture" in solved.text) == ("photo", True)
    assert (await ann.press(solved, "Animate")).kind == "animation"
    assert "needs a maze on a square grid" in (await ann.ask("/allpaths")).text
    assert not any(picture[200:232] in file.read_bytes() for file in tmp_path.iterdir())


async def test_unclear_ends_are_asked_for_by_letter(ann):
    walls = MAZE.matrix.copy()
    walls.flat[[MAZE.start, MAZE.exit]] = 1
    closed = Image.fromarray(
        np.pad(255 * (1 - walls), 2, constant_values=255).repeat(20, 0).repeat(20, 1)
    )
    guess = await ann.ask(document=("closed.png", encoded(closed)))
    question = await ann.press(guess, "Other ends")
    assert "Where does this maze start" in question.text
    assert "Are these the ends?" in (await ann.ask("/shortest")).text
    assert "letters from the picture" in (await ann.ask("/ends A Z")).text
    chosen = await ann.press(await ann.press(question, "A"), "B")
    assert chosen.text.startswith("15 × 21")
    assert (await ann.ask("/ends a b", reply_to=question)).upload.data == chosen.upload.data


async def test_a_picture_with_no_maze_is_told_so_and_changes_nothing(ann):
    await ann.ask("/maze 7")
    blank = encoded(Image.new("RGB", (300, 200), "skyblue"))
    assert "no maze in that picture" in (await ann.ask("/shortest", photo=blank)).text
    assert (await ann.ask("/info")).text.startswith("7 × 7")


def colours_in(sent):
    return (
        np.asarray(Image.open(BytesIO(sent.upload.data)).convert("RGB")).reshape(-1, 3).astype(int)
    )


def shows(sent, colour):
    return (abs(colours_in(sent) - colour).max(axis=1) < 12).mean() > 0.01


WHEAT, GREEN = (245, 222, 179), (0, 148, 100)
ON_WHEAT = saved(draw_grid(perfect_grid(6, 8), 2, 30, paper="wheat", margin=20))


async def test_a_grids_route_is_drawn_on_the_picture_that_it_came_from(ann):
    solved = await ann.ask("/shortest", photo=ON_WHEAT)
    assert (shows(solved, WHEAT), shows(solved, GREEN)) == (True, True)
    assert "In cells: 6 × 8" in solved.text
    clean = await ann.press(solved, "Redraw")
    assert (shows(clean, WHEAT), shows(clean, GREEN)) == (False, True)


async def test_a_shared_grid_does_not_show_its_picture_to_others(ann, bo):
    await ann.ask(photo=ON_WHEAT)
    code = (await ann.ask("/share")).text.split("/maze ")[1][:12]
    assert not shows(await bo.ask(f"/maze {code}"), WHEAT)
    assert not shows(await bo.ask("/shortest"), WHEAT)


async def test_a_grid_whose_picture_is_gone_is_still_solved(ann, telegram):
    await ann.ask(photo=ON_WHEAT)
    telegram.files.clear()
    assert shows(await ann.ask("/shortest"), GREEN)


async def test_the_ends_can_be_pointed_at_on_a_grid_over_the_picture(ann, telegram):
    closed = saved(draw_grid(perfect_grid(8, 8, gaps=False), 2, 38))
    ruled = await ann.press(await ann.press(await ann.ask(photo=closed), "Other ends"), "Point")
    for label, asked in (("C2", "Which part"), ("13", "holds the exit"), ("G7", "Which part")):
        ann.tap(ruled, label)
        await telegram.until(lambda asked=asked: asked in ruled.text)
    chosen = await ann.press(ruled, "13")
    assert "start (4,6), exit (14,14)" in chosen.text
    assert "start (2,16), exit (16,2)" in (await ann.ask("/ends H1 a8.13")).text


async def test_a_picture_with_no_maze_offers_the_grid_too(ann):
    blank = await ann.ask(photo=encoded(Image.new("RGB", (320, 160), "skyblue")))
    ruled = await ann.press(blank, "Point")
    assert [key["text"] for key in ruled.markup["inline_keyboard"][-1]] == [
        f"{letter}4" for letter in "ABCDEFGH"
    ]
    assert "found no way" in (await ann.ask("/ends a1 h4", reply_to=ruled)).text


@pytest.mark.parametrize("format", ["HEIF", "AVIF"])
async def test_a_phones_own_format_is_read(ann, format):
    file = ("IMG_1.HEIC", saved(hexagonal(6).draw(), format))
    assert "drawn on your picture" in (await ann.ask("/shortest", document=file)).text


async def test_a_webp_that_arrives_as_a_sticker_is_read(ann, telegram):
    file = telegram.store_file("document", "m.webp", saved(draw_grid(perfect_grid(5, 5)), "WEBP"))
    kind = {"type": "regular", "width": 82, "height": 82, "is_animated": False, "is_video": False}
    assert "11 × 11" in (await ann.ask(sticker=file.describe()["document"] | kind)).text


async def test_a_gif_that_arrives_as_a_video_gets_advice(ann):
    mp4 = ("maze.gif.mp4", b"\0\0\0\x20ftypisom" + bytes(40))
    assert "take a screenshot" in (await ann.ask(document=mp4)).text


async def test_an_albums_caption_is_meant_for_each_of_its_pictures(ann):
    ann.send("/shortest", photo=encoded(Image.new("RGB", (99, 99))), media_group_id="7")
    ann.send(photo=ON_WHEAT, media_group_id="7")
    first, second = await ann.next_after(0, 2)
    assert ("no maze" in first.text, "Shortest route" in second.text) == (True, True)
