from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw

from bot.maze.generators import Recipe, generate
from rendering.searches import maze_still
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
    assert read.upload.data == original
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
    question = await ann.ask(document=("closed.png", encoded(closed)))
    assert "Where does this maze start" in question.text
    assert "Where does this maze start" in (await ann.ask("/shortest")).text
    assert "letters from the picture" in (await ann.ask("/ends A Z")).text
    chosen = await ann.press(await ann.press(question, "A"), "B")
    assert chosen.text.startswith("15 × 21")
    assert (await ann.ask("/ends a b", reply_to=question)).upload.data == chosen.upload.data


async def test_a_picture_with_no_maze_is_told_so_and_changes_nothing(ann):
    await ann.ask("/maze 7")
    blank = encoded(Image.new("RGB", (300, 200), "skyblue"))
    assert "no maze in that picture" in (await ann.ask("/shortest", photo=blank)).text
    assert (await ann.ask("/info")).text.startswith("7 × 7")
