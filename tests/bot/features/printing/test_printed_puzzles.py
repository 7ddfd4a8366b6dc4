from xml.etree import ElementTree

import pytest

from tests.bot.features.printing.test_print import mazes_in, printed
from tests.paper import Pdf


@pytest.mark.parametrize(
    ("puzzle", "twist", "task"),
    [
        ("keys", "keys", "A key opens"),
        ("collect", "goals", "Collect every star"),
        ("portals", "portals", "A portal takes you"),
        ("ice", "slide", "You slide"),
    ],
)
async def test_a_book_of_puzzles_has_tasks_answers_and_its_command(bot, ann, puzzle, twist, task):
    sent = await printed(ann, f"/print {puzzle} easy count=2 cover=no")
    *pages, answers = Pdf(sent.upload.data).texts
    assert [task in page for page in pages] == [True, True]
    assert answers.count("Shortest route") == 2
    mazes = await mazes_in(bot, sent)
    assert [maze.rules.twists for maze in mazes] == [[twist]] * 2
    assert await mazes_in(bot, await printed(ann, sent.text.splitlines()[-1])) == mazes


async def test_a_puzzle_makes_a_worksheet_for_each_search_that_can_solve_it(ann):
    await ann.ask("/maze keys easy seed=1")
    for solver in ("dfs", "bfs", "dijkstra", "astar", "greedy"):
        text = " ".join(Pdf((await printed(ann, f"/print worksheet {solver}")).upload.data).texts)
        assert "A key opens" in text
        assert "states visited" in text
    assert "cannot handle" in (await printed(ann, "/print worksheet wall")).text


async def test_an_svg_has_the_marks_as_paths(ann):
    sent = await printed(ann, "/print svg collect easy seed=1 answers=no")
    assert (
        len(ElementTree.fromstring(sent.upload.data).findall("{*}g[@id='marks-layer']/{*}path"))
        >= 3
    )
