import pytest

from bot.maze import difficulty
from bot.maze.difficulty import GRADES
from bot.maze.generators import STYLES, Recipe, generate
from bot.maze.refusal import Refusal
from bot.maze.survey import survey


def recipe_for(grade, seed, size=None, style=None, routes=None):
    recipe = Recipe(*size or (11, 11), seed, style or Recipe.style, routes)
    return difficulty.recipe_for(grade, recipe, keep_size=bool(size), keep_style=bool(style))


def grade_of(recipe):
    return survey(generate(recipe)).grade


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("style", STYLES)
def test_every_style_reaches_every_grade_when_the_size_is_free(style, grade):
    recipe = recipe_for(grade, 1, style=style)
    assert (recipe.style, grade_of(recipe)) == (style, grade)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_one_size_can_be_had_in_several_grades(grade):
    recipe = recipe_for(grade, 5, size=(21, 24), routes="one")
    assert (recipe.rows, recipe.cols, recipe.routes, grade_of(recipe)) == (21, 24, "one", grade)


def test_the_same_request_finds_the_same_recipe():
    assert recipe_for("hard", 9) == recipe_for("hard", 9)


def test_nearby_seeds_find_different_mazes():
    assert len({recipe_for("medium", seed, size=(15, 15)) for seed in range(20)}) == 20


def test_a_short_seed_stays_short_enough_to_type():
    assert all(recipe_for("medium", 10**9 - n, size=(13, 13)).seed < 10**9 for n in range(1, 6))


def test_a_very_long_seed_is_accepted():
    assert grade_of(recipe_for("hard", 2**128 - 1)) == "hard"


@pytest.mark.parametrize(
    ("grade", "options"),
    [("insane", {"size": (7, 7)}), ("easy", {"size": (301, 301)}), ("easy", {"routes": "none"})],
)
def test_a_grade_out_of_reach_is_refused(grade, options):
    with pytest.raises(Refusal) as refusal:
        recipe_for(grade, 1, **options)
    assert (refusal.value.message, refusal.value.values) == ("grade-out-of-reach", {"grade": grade})


def test_a_bad_option_is_refused_for_its_own_reason():
    with pytest.raises(Refusal, match="style-has-no-routes"):
        recipe_for("easy", 1, style="scatter", routes="none")
