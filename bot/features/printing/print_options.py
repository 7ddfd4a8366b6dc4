"""Reads and writes the options of `/print`. Those that are not about paper belong to `/maze`."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.core import options, solver_options
from bot.core.maze_options import KINDS, MazeOptions, parse_maze_options
from bot.core.solver_options import parse_solver
from bot.maze.difficulty import GRADES
from bot.maze.generators.puzzles.kinds import PUZZLES
from bot.maze.outlines import OUTLINES
from bot.maze.refusal import Refusal
from bot.maze.solvers import SOLVERS, Solver
from bot.maze.solvers.estimates import HEURISTICS
from bot.readers import rule_words
from bot.storage.mazes import CODE
from rendering.paper.page_layout import GRIDS, Layout
from rendering.text import noto

EXAMPLE = '/print count=12 easy..hard mixed title="Emma\'s mazes"'
USUAL_COUNT, MOST_COUNT = 12, 100
LONGEST_TITLE = 60
READY_BOOKS = {
    "child": {"count": "8", "grades": "easy", "mixed": "yes", "crayon": "yes"},
    "older": {"count": "12", "grades": "medium..hard", "mixed": "yes"},
    "adult": {"count": "12", "grades": "hard..insane", "mixed": "yes"},
}
SWITCHES = ("answers", "cover", "mixed", "crayon", "steps")
CHOICES = {
    "form": ("pdf", "book", "worksheet", "svg"),
    "paper": ("a4", "letter"),
    "ready": tuple(READY_BOOKS),
}
SETTINGS = ("count", "per", "title", "shape", *SWITCHES)
WORDS = [*SWITCHES, *(word for words in CHOICES.values() for word in words)]
NOT_FOR = {
    "svg": ("count", "per", "paper", "cover", "mixed", "crayon", "ready", "range"),
    "worksheet": ("per", "cover", "mixed", "crayon", "ready", "range"),
}
"""These options cannot be used with each form."""
_YES_OR_NO = rule_words.VALUES["costs"]
_GRADE = "|".join(GRADES)
_TEXT = re.compile(
    r"""(?ix) (?<!\S) (title|shape|标题|形状) \s* [=:＝：] \s*
    (?: ["“”„«「＂] (.*?) (?: ["“”»」＂] (?=[\s,]|$) | [”»」] )
      | ['‘] (.*?) ['’] (?=\s|$) | (\S*) )"""
)
"""This matches title="Emma Rose", title='Emma Rose' and title=Emma, and the same for shape."""
_DOUBLE_QUOTES = '"“”„«»「」＂'
_REWRITES = [
    (r"\b(?:us[ -]?)?letters\b", "letter"),  # The words of /route have made it plural.
    (rf"\b({_GRADE}) ?(?:\.\.+|[-–—~到至]|to) ?({_GRADE})\b", r"\1..\2"),  # easy to hard
    (r"\b(?:no|without)[ -](answers|cover)\b(?!=)", r"\1=no"),  # without answers
    (r"\b([0-9]+) ?(?:(?:mazes|puzzles|sheets|pages)\b|[个份张页])", r" count=\1 "),  # 12 mazes
    (r"\b([0-9]) (?:per|a|to a) page\b", r"per=\1"),  # 4 to a page
    (r"\b(count|per|seed) (?=[0-9])", r"\1="),  # count 12
    (r"\b(?:paper|grade|solver)=", ""),  # paper=letter
]
"""Each pair turns another way of typing an option into the usual way."""


class Defaults(NamedTuple):
    """What the page's fields chose for new mazes. Typed options take priority over these."""

    kind: str | None = None
    outline: str | None = None
    shape: str = ""


NO_DEFAULTS = Defaults()


@dataclass(frozen=True)
class PrintOptions:
    form: str = "pdf"
    count: int | None = None
    """This is None for a single maze, which has no cover."""
    grades: tuple[str, ...] = ()
    maze: MazeOptions = field(default_factory=MazeOptions)
    code: str = ""
    shape: str = ""
    mixed: bool = False
    title: str = ""
    layout: Layout = field(default_factory=Layout)
    answers: bool = True
    cover: bool = True
    solver: Solver | None = None
    steps: bool = False
    rules: rule_words.Changes = field(default_factory=dict)

    @property
    def describes_mazes(self) -> bool:
        """Whether the options say what new mazes should look like."""
        return bool(self.shape) or replace(self.maze, seed=None) != MazeOptions()

    @property
    def wants_new(self) -> bool:
        return self.describes_mazes or self.count is not None or self.maze.seed is not None

    @property
    def can_use_given_maze(self) -> bool:
        """Whether an existing maze would be printed, or be the model for new worksheets."""
        return not (self.describes_mazes if self.form == "worksheet" else self.wants_new)

    def check_suits_given_maze(self) -> None:
        if not self.can_use_given_maze:
            raise Refusal("new-or-this-maze", example=replace(self, code="").command())

    def command(self, seed: int | None = None) -> str:
        """Write the command that has these options. With a seed, it makes the same mazes again."""
        maze, layout, usual = self.maze, self.layout, Layout()
        grades = "..".join(dict.fromkeys(self.grades[:1] + self.grades[-1:]))
        words = ["/print", None if self.form == "pdf" else self.form, self.code]
        words += [maze.puzzle, maze.kind, maze.outline, *map(str, maze.sides), maze.style]
        words += _as_settings({"routes": maze.routes, "walls": maze.walls, "count": self.count})
        words += [grades, solver_options.in_words(self.solver) if self.solver else None]
        switches = {"mixed": self.mixed, "crayon": layout.crayon, "steps": self.steps}
        words += [name for name, is_on in switches.items() if is_on]
        words += [None if layout.paper == usual.paper else layout.paper]
        rules = dict(self.rules)
        if "order" in rules:
            rules["order"] = rules["order"].replace(" ", ",") or "default"
        settings = {
            "per": None if layout.per == usual.per else layout.per,
            "answers": None if self.answers else False,
            "cover": None if self.cover else False,
            "shape": _quoted(self.shape) if self.shape else None,
            "title": _quoted(self.title) if self.title else None,
            "seed": maze.seed if seed is None else seed,
        }
        return " ".join(filter(None, words + _as_settings(rules | settings)))


def _as_settings(values: dict[str, object]) -> list[str]:
    """Write each value that is not None as `name=value`."""
    return [
        f"{name}={('yes' if value else 'no') if isinstance(value, bool) else value}"
        for name, value in values.items()
        if value is not None
    ]


def _quoted(text: str) -> str:
    """Put the text in double quotes, or in single ones if a double quote in it would end it."""
    ends_early = re.search(f"[{_DOUBLE_QUOTES}][ ,]|[”»」]", text)
    return f"'{text}'" if ends_early else f'"{text}"'


def split_off_texts(argument: str) -> tuple[dict[str, str], str]:
    """Return the title and the shape, which keep their capitals and spaces, and the other text."""
    texts: dict[str, str] = {}

    def take(found: re.Match[str]) -> str:
        name = "title" if found[1].lower() in ("title", "标题") else "shape"
        text = " ".join((found[2] or found[3] or found[4] or "").split())
        if not text or (found[4] and text[0] in '"“”„«「＂'):
            raise Refusal("text-needs-quotes", name=name, typed=found[0][: options.LONGEST_ECHO])
        options.set_once(texts, name, text, EXAMPLE)
        return ""

    return texts, _TEXT.sub(take, argument)


def parse_print_options(
    argument: str, texts: dict[str, str] | None = None, defaults: Defaults = NO_DEFAULTS
) -> PrintOptions:
    """Read typed options. `texts` holds a title or a shape that was split off earlier."""
    more, argument = split_off_texts(argument)
    texts = (texts or {}) | more
    given, rest = _split_off_settings(_words(argument))
    form = given.get("form", "pdf")
    if clash := next((name for name in NOT_FOR.get(form, ()) if name in given), None):
        raise options.clash(form, given[clash] if clash in (*CHOICES, "range") else clash, EXAMPLE)
    if "steps" in given and form != "worksheet":
        raise Refusal("only-for-worksheets", word="steps")
    solver, rules, rest = _coursework(rest, form)
    ready = READY_BOOKS.get(given.get("ready", ""), {})
    given = ready | ({"mixed": "no"} if "shape" in texts else {}) | given
    switches = {name: _switch(name, given[name]) for name in SWITCHES if name in given}
    per = _per(given.get("per", "1"))
    is_book = form == "book" or per > 1 or "range" in given or switches.get("mixed")
    count = given.get("count", str(USUAL_COUNT) if is_book else None)
    grades = _grades(given.get("grades", ""))
    rest, shape = [*rest, *grades[:1]], texts.get("shape", "")
    if "code" not in given and not switches.get("mixed"):
        shape = shape or defaults.shape
        if defaults.kind and set(rest).isdisjoint(KINDS):
            rest.append(defaults.kind)
        if defaults.outline and not shape and set(rest).isdisjoint(OUTLINES):
            rest.append(defaults.outline)
    maze = _maze_options(rest, after_title="title" in texts)
    wanted = PrintOptions(
        form="pdf" if form == "book" else form,
        count=None if count is None else _count(count),
        grades=grades or _grades(maze.grade or ""),
        maze=maze,
        code=given.get("code", ""),
        shape=shape,
        mixed=switches.get("mixed", False),
        title=_title(texts.get("title", "")),
        layout=Layout(given.get("paper", "a4"), per, switches.get("crayon", False)),
        answers=switches.get("answers", True),
        cover=switches.get("cover", True),
        solver=solver,
        steps=switches.get("steps", False),
        rules=rules,
    )
    if wanted.mixed and wanted.shape:
        raise options.clash("mixed", "shape=", EXAMPLE)
    if wanted.code:
        wanted.check_suits_given_maze()
    return wanted


def _words(argument: str) -> list[str]:
    text = " ".join(options.words(options.normalised(argument).replace(":", "=")))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    # The commas of order=n,e,s,w have become spaces, so they are put back.
    spaced_order = r"\border=[nesw]{1,2}(?: [nesw]{1,2}\b)+"
    return re.sub(spaced_order, lambda order: order[0].replace(" ", ","), text).split()


def _split_off_settings(words: list[str]) -> tuple[dict[str, str], list[str]]:
    """Return the settings that are about paper, and the other words."""
    given: dict[str, str] = {}
    rest = []
    for word in words:
        name, equals, value = word.partition("=")
        if choice := next((name for name, known in CHOICES.items() if word in known), None):
            options.set_once(given, choice, word, EXAMPLE)
        elif name in SETTINGS:
            options.set_once(
                given, name, value if equals or name not in SWITCHES else "yes", EXAMPLE
            )
        elif re.fullmatch(rf"({_GRADE})(\.\.({_GRADE}))?", word):
            options.set_once(given, "grades", word, EXAMPLE)
            if ".." in word:
                given["range"] = word
        elif re.fullmatch(CODE, word) and not word.isdecimal():
            options.set_once(given, "code", word, EXAMPLE)
        else:
            rest.append(word)
    if text := next((name for name in ("title", "shape") if name in given), None):
        raise Refusal("text-needs-quotes", name=text, typed=text)
    return given, rest


def _coursework(words: list[str], form: str) -> tuple[Solver | None, rule_words.Changes, list[str]]:
    """Return the solver and the rules of a worksheet, and the other words."""
    of_solver = [
        w for w in words if w.split("=")[0] in (*SOLVERS, *HEURISTICS, "heuristic", "weight")
    ]
    # `keys` and `portals` are rules too, but here they ask for new puzzles.
    of_rules = [word for word in words if rule_words.is_rule(word) and word not in PUZZLES]
    if (taken := of_solver + of_rules) and form != "worksheet":
        raise Refusal("only-for-worksheets", word=taken[0][: options.LONGEST_ECHO])
    solver, _ = parse_solver(" ".join(of_solver), "/print worksheet bfs steps")
    return solver, rule_words.read_rules(" ".join(of_rules)), [w for w in words if w not in taken]


def _maze_options(words: list[str], *, after_title: bool) -> MazeOptions:
    try:
        return parse_maze_options(" ".join(words), EXAMPLE, SETTINGS)
    except Refusal as refusal:
        word = str(refusal.values.get("word", ""))
        if word in words and (guess := options.near_miss(word, WORDS, 0.75)):
            raise Refusal("near-miss", word=word, guess=guess, example=EXAMPLE) from None
        if word in words and refusal.message == "unknown-option":
            why = "unknown-after-title" if after_title else "unknown-print-option"
            raise Refusal(why, word=word, example=EXAMPLE) from None
        raise


def _per(word: str) -> int:
    if word not in map(str, GRIDS):
        raise Refusal("per-how", word=word[: options.LONGEST_ECHO])
    return int(word)


def _switch(name: str, value: str) -> bool:
    if value not in _YES_OR_NO:
        raise Refusal("rule-values", values=f"{name}=yes, {name}=no")
    return bool(_YES_OR_NO[value])


def _count(word: str) -> int:
    if not re.fullmatch("[0-9]{1,3}", word) or not 1 <= int(word) <= MOST_COUNT:
        raise Refusal("count-how", word=word[: options.LONGEST_ECHO], most=MOST_COUNT)
    return int(word)


def _grades(word: str) -> tuple[str, ...]:
    """Return all the grades in a range such as `easy..hard`, from the easiest."""
    ends = [GRADES.index(grade) for grade in word.split("..") if grade]
    return GRADES[min(ends) : max(ends) + 1] if ends else ()


def _title(text: str) -> str:
    if len(text) > LONGEST_TITLE:
        raise Refusal("title-too-long", start=text[:20], length=len(text), most=LONGEST_TITLE)
    return "".join(noto.clusters(text))
