from dataclasses import replace

import pytest

from bot.features.printing.print_options import parse_print_options

CLEAN = 'count=12 easy..hard per=4 letter answers=no title="Emma\'s mazes"'


@pytest.mark.parametrize(
    "typed",
    [
        "Title = “Emma's mazes” COUNT: 12, Easy-Hard, per 4, US Letter, no answers",
        "12 mazes easy to hard 4 per page paper=letter without answers title='Emma's mazes'",
        "ｃｏｕｎｔ＝１２ 简单…困难 per=4 letter answers=off 标题=「Emma's mazes」",
        'hard .. easy per=4 letter answers=0 title="Emma\'s   mazes"',
    ],
)
def test_options_as_people_type_them(typed):
    wanted = parse_print_options(typed)
    assert replace(wanted, words="") == replace(parse_print_options(CLEAN), words="")
    assert parse_print_options(wanted.command(7).removeprefix("/print")).title == "Emma's mazes"


def test_a_title_is_never_taken_for_options():
    wanted = parse_print_options('title="Hard svg count=3, shape=A" shape=Mia')
    assert (wanted.title, wanted.shape) == ("Hard svg count=3, shape=A", "Mia")
    assert (wanted.form, wanted.count, wanted.grades) == ("pdf", None, ())


def test_what_is_typed_wins_over_a_ready_made_book():
    wanted = parse_print_options("adult count=3 medium shape=Bo")
    assert (wanted.count, wanted.grades, wanted.mixed) == (3, ("medium",), False)


def test_a_worksheet_takes_a_solver_and_rules_among_the_options_of_maze():
    wanted = parse_print_options("worksheet 9 order=N,E,S,W astar weight=2 scatter costs=no")
    assert wanted.rules == {"order": "N E S W", "costs": False}
    assert (wanted.solver.name, wanted.solver.estimate.weight) == ("astar", 2)
    assert (wanted.maze.sides, wanted.maze.style) == ((9,), "scatter")
