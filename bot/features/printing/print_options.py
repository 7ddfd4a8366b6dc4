"""The options of `/print`. Whatever is not about paper is an option of `/maze`."""

import re
from dataclasses import dataclass, field, replace

from bot.core import options
from bot.core.maze_options import MazeOptions, parse_maze_options
from bot.core.solver_options import parse_solver
from bot.maze.difficulty import GRADES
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
_YES_OR_NO = rule_words.VALUES["costs"] | {"none": False}
_GRADE = "|".join(GRADES)
_TEXT = re.compile(
    r"""(?ix) (?<!\S) (title|shape|标题|形状) \s* [=:＝：] \s*
    (?: ["“”„«「＂] (.*?) (?: ["“”»」＂] (?=[\s,]|$) | [”»」] )
      | ['‘] (.*?) ['’] (?=\s|$) | (\S*) )"""
)


@dataclass(frozen=True)
class PrintOptions:
    form: str = "pdf"
    count: int | None = None
    """None for just one maze, with no cover."""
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
    words: str = ""
    """As they were typed, but for the seed and the texts."""

    @property
    def describes_mazes(self) -> bool:
        return bool(self.shape) or replace(self.maze, seed=None) != MazeOptions()

    @property
    def wants_new(self) -> bool:
        return self.describes_mazes or self.count is not None or self.maze.seed is not None

    def command(self, seed: int, unsaid: str = "") -> str:
        """The one that makes the same mazes again. `unsaid` is what was taken from the chat."""
        texts = (f'{name}="{text}"' for name in ("shape", "title") if (text := getattr(self, name)))
        return " ".join(filter(None, ["/print", self.words, unsaid, *texts, f"seed={seed}"]))


def split_off_texts(argument: str) -> tuple[dict[str, str], str]:
    """The title and the shape, which keep their case and their spaces; and the rest."""
    texts: dict[str, str] = {}

    def take(found: re.Match[str]) -> str:
        name = "title" if found[1].lower() in ("title", "标题") else "shape"
        text = " ".join((found[2] or found[3] or found[4] or "").split())
        if not text or (found[4] and text[0] in '"“”„«「＂'):
            raise Refusal("text-needs-quotes", name=name)
        options.set_once(texts, name, text, EXAMPLE)
        return ""

    return texts, _TEXT.sub(take, argument)


def parse_print_options(argument: str, texts: dict[str, str] | None = None) -> PrintOptions:
    """`texts` are those that have been split off already."""
    more, argument = split_off_texts(argument)
    texts = (texts or {}) | more
    words = _words(argument)
    given, rest = _sorted_out(words)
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
    maze = _maze_options([*rest, *grades[:1]], after_title="title" in texts)
    wanted = PrintOptions(
        form="pdf" if form == "book" else form,
        count=None if count is None else _count(count),
        grades=grades or _grades(maze.grade or ""),
        maze=maze,
        code=given.get("code", ""),
        shape=texts.get("shape", ""),
        mixed=switches.get("mixed", False),
        title=_title(texts.get("title", "")),
        layout=Layout(given.get("paper", "a4"), per, switches.get("crayon", False)),
        answers=switches.get("answers", True),
        cover=switches.get("cover", True),
        solver=solver,
        steps=switches.get("steps", False),
        rules=rules,
        words=" ".join(word for word in words if not word.startswith("seed=")),
    )
    if wanted.mixed and wanted.shape:
        raise options.clash("mixed", "shape=", EXAMPLE)
    if wanted.code and wanted.wants_new and (form != "worksheet" or wanted.describes_mazes):
        raise Refusal("new-or-this-maze")
    return wanted


def _words(argument: str) -> list[str]:
    text = " ".join(options.words(options.normalised(argument).replace(":", "=")))
    text = re.sub(r"\b(?:us[ -]?)?letters\b", "letter", text)  # `/route` made it plural.
    text = re.sub(rf"\b({_GRADE}) ?(?:\.\.+|[-–—~到至]|to) ?({_GRADE})\b", r"\1..\2", text)
    text = re.sub(r"\b(?:no|without)[ -](answers|cover)\b(?!=)", r"\1=no", text)
    text = re.sub(
        r"\b([0-9]+) ?(?:(?:mazes|puzzles|sheets|pages)\b|[个份张页])", r" count=\1 ", text
    )
    text = re.sub(r"\b([0-9]) (?:per|a|to a) page\b", r"per=\1", text)
    text = re.sub(r"\b(count|per|seed) (?=[0-9])", r"\1=", text)
    text = re.sub(r"\border=[nesw]{1,2}(?: [nesw]{1,2}\b)+", lambda o: o[0].replace(" ", ","), text)
    return re.sub(r"\b(?:paper|grade|solver)=", "", text).split()


def _sorted_out(words: list[str]) -> tuple[dict[str, str], list[str]]:
    """The settings that are about paper, and the other words."""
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
            given |= {"range": word} if ".." in word else {}
        elif re.fullmatch(CODE, word) and not word.isdecimal():
            options.set_once(given, "code", word, EXAMPLE)
        else:
            rest.append(word)
    if text := next((name for name in ("title", "shape") if name in given), None):
        raise Refusal("text-needs-quotes", name=text)
    return given, rest


def _coursework(words: list[str], form: str) -> tuple[Solver | None, rule_words.Changes, list[str]]:
    """The solver and the rules of a worksheet, and the other words."""
    of_solver = [
        w for w in words if w.split("=")[0] in (*SOLVERS, *HEURISTICS, "heuristic", "weight")
    ]
    of_rules = [word for word in words if word.split("=")[0] in rule_words.NAMES]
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
        raise Refusal("per-how")
    return int(word)


def _switch(name: str, value: str) -> bool:
    if value not in _YES_OR_NO:
        raise Refusal("rule-values", name=name, first="yes", second="no")
    return bool(_YES_OR_NO[value])


def _count(word: str) -> int:
    if not re.fullmatch("[0-9]{1,3}", word) or not 1 <= int(word) <= MOST_COUNT:
        raise Refusal("count-how", most=MOST_COUNT)
    return int(word)


def _grades(word: str) -> tuple[str, ...]:
    ends = [GRADES.index(grade) for grade in word.split("..") if grade]
    return GRADES[min(ends) : max(ends) + 1] if ends else ()


def _title(text: str) -> str:
    if len(text) > LONGEST_TITLE:
        raise Refusal("title-too-long", most=LONGEST_TITLE)
    return "".join(noto.clusters(text))
