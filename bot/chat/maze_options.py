"""The options of `/maze`: from words to a recipe, and back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat import options
from bot.maze.difficulty import GRADES
from bot.maze.generators import STYLES, Recipe
from bot.maze.refusal import Refusal

DEFAULT_SIDE = 11
ROUTES = ("none", "one", "many", "random")
SETTINGS = ("routes", "seed", "walls")
EXAMPLE = "/maze 15 15 prim routes=one seed=7"
NUMBER = r"[-+]?[0-9]{1,18}"


@dataclass(frozen=True)
class MazeOptions:
    size: tuple[int, int] | None = None
    style: str | None = None
    grade: str | None = None
    routes: str | None = None
    seed: int | None = None
    walls: int | None = None

    def recipe(self, seed: int) -> Recipe:
        rows, cols = self.size or (DEFAULT_SIDE, DEFAULT_SIDE)
        return Recipe(rows, cols, seed, self.style or Recipe.style, self.routes, self.walls)


def parse_maze_options(
    argument: str, example: str = EXAMPLE, extra: Sequence[str] = ()
) -> MazeOptions:
    """`extra` are settings that the caller has taken out, and that a typo may have meant."""
    text = re.sub(r"\s*[=:]\s*", "=", " ".join(options.normalised(argument).split()))
    text = re.sub(r"(?<=[0-9]) ?(?:[x×✕✖*х、]|by)\ufe0f? ?(?=[-0-9])", " ", text)
    text = re.sub(r"\b(routes|seed|walls) (?=\w+\b(?!=))", r"\1=", text)
    sides: list[int] = []
    given: dict[str, str] = {}
    for word in options.words(text):
        if re.match(r"[-+]?[0-9]", word):
            sides.append(_number(word, example))
            continue
        name, value = _setting(word, example, extra)
        if given.setdefault(name, value) != value:
            raise Refusal(
                "options-clash", first=given[name][:20], second=value[:20], example=example
            )
    if len(sides) > 2:
        raise Refusal("too-many-numbers", example=example)
    if "grade" in given and "walls" in given:
        raise Refusal("options-clash", first=given["grade"], second="walls=", example=example)
    seed, walls = (_amount(given.get(name), example) for name in ("seed", "walls"))
    size = (sides[0], sides[-1]) if sides else None
    return MazeOptions(
        size, given.get("style"), given.get("grade"), given.get("routes"), seed, walls
    )


def _setting(word: str, example: str, extra: Sequence[str]) -> tuple[str, str]:
    if word in STYLES:
        return "style", word
    if word in GRADES:
        return "grade", word
    name, equals, value = word.partition("=")
    if word in ROUTES:
        raise Refusal("near-miss", word=word, guess=f"routes={word}", example=example)
    if not equals:
        raise options.unknown(word, [*STYLES, *GRADES, *(f"{s}=" for s in SETTINGS)], example)
    choices = {"routes": ROUTES, "style": list(STYLES)}.get(name)
    if choices is None and name not in SETTINGS:
        raise options.unknown(name, [*SETTINGS, *extra], example)
    if choices is not None and value not in choices:
        raise options.unknown(value or word, choices, example)
    return name, value


def _number(word: str, example: str) -> int:
    if not re.fullmatch(NUMBER, word):
        raise Refusal("not-a-number", word=word[: options.LONGEST_ECHO], example=example)
    return int(word)


def _amount(word: str | None, example: str) -> int | None:
    if word is not None and word.startswith("-"):
        raise Refusal("not-a-number", word=word[: options.LONGEST_ECHO], example=example)
    return None if word is None else _number(word, example)


def spelled(recipe: Recipe) -> str:
    """The options that make this very maze."""
    words = [str(recipe.rows), str(recipe.cols), recipe.style]
    if STYLES[recipe.style].routes:
        words.append(f"routes={recipe.routes or 'many'}")
    if recipe.walls is not None:
        words.append(f"walls={recipe.walls}")
    return " ".join([*words, f"seed={recipe.seed}"])
