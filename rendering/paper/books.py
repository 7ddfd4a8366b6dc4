"""Makes a PDF of one maze with its answer, or of a whole book of mazes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rendering.paper.elements import BOLD, CENTRE, QUIET, Page, Text
from rendering.paper.linework import Figure, figure_of
from rendering.paper.maze_on_page import corridor_in, maze_marks
from rendering.paper.page_layout import (
    GRIDS,
    HEAD,
    PAPERS,
    SMALL,
    Layout,
    Puzzle,
    Wording,
    add_feet,
    blank_after,
    body,
    dividers,
    head,
    slots,
    task_and_maze,
)
from rendering.paper.pdf import as_pdf
from rendering.paper.typesetting import fitted, wrapped

ANSWERS_HEAD, ANSWER_HEAD = 13, 7
FINEST_ANSWER = 1.3
TITLE_SIZES = (20, 17, 14, 11)

Entry = tuple[Puzzle, Figure]


class Cover(NamedTuple):
    subtitle: str
    command: str
    """This command makes the same book again."""


def single(puzzle: Puzzle, layout: Layout, wording: Wording, *, answer: bool) -> bytes:
    figure = figure_of(puzzle.board)
    pages = list(_puzzle_pages([(puzzle, figure)], layout))
    if answer:
        size, box = pages[0].size, body(pages[0].size)
        solved = replace(puzzle, heading=wording.answer, detail=puzzle.verdict, link="")
        drawn = maze_marks(figure, box.less(top=HEAD), puzzle.route)
        pages.append(Page(size, [*head(solved, box), *drawn]))
    add_feet(pages, puzzle.board, "", wording, numbered=False)
    return as_pdf(pages, puzzle.heading)


def book(
    puzzles: Sequence[Puzzle],
    title: str,
    cover: Cover | None,
    layout: Layout,
    wording: Wording,
    *,
    answers: bool,
) -> bytes:
    entries = [(puzzle, figure_of(puzzle.board)) for puzzle in puzzles]
    pages = list(_puzzle_pages(entries, layout))
    if answers:
        pages += _answer_pages(entries, layout, wording)
    add_feet(pages, puzzles[0].board, title, wording, numbered=True)
    if cover:
        pages.insert(0, _cover(title, cover, entries[2 * len(entries) // 3][1], layout, wording))
    return as_pdf(pages, title)


def _puzzle_pages(entries: Sequence[Entry], layout: Layout) -> Iterator[Page]:
    for first in range(0, len(entries), layout.per):
        page = Page(layout.size_for(entries[first][1]))
        page.marks.append(dividers(page.size, layout.per))
        for (puzzle, figure), box in zip(
            entries[first:], slots(page.size, layout.per), strict=False
        ):
            page.marks += [*head(puzzle, box), *task_and_maze(puzzle, figure, box.less(top=HEAD))]
        yield page


def _answer_pages(entries: Sequence[Entry], layout: Layout, wording: Wording) -> Iterator[Page]:
    """Yield the pages of answers, with as many on each page as stay legible."""
    size = PAPERS[layout.paper]

    def is_legible(per: int) -> bool:
        box = slots(size, per, ANSWERS_HEAD)[0].less(top=ANSWER_HEAD)
        return all(corridor_in(figure, box) >= FINEST_ANSWER for _, figure in entries[:per])

    while entries:
        legible, whole = [per for per in GRIDS if per == 1 or is_legible(per)], body(size)
        per = next((per for per in legible if per >= len(entries)), legible[-1])
        page = Page(size, [Text(wording.answers, whole.left, whole.top + 6.6, 7, weight=BOLD)])
        for (puzzle, figure), box in zip(entries, slots(size, per, ANSWERS_HEAD), strict=False):
            y = box.top + 4
            verdict = Text(puzzle.verdict, box.left + 10, y, SMALL, grey=QUIET)
            page.marks += [Text(puzzle.heading, box.left, y, 4.5, weight=BOLD), verdict]
            page.marks += maze_marks(figure, box.less(top=ANSWER_HEAD), puzzle.route)
        yield page
        entries = entries[per:]


def _cover(title: str, cover: Cover, figure: Figure, layout: Layout, wording: Wording) -> Page:
    page = Page(PAPERS[layout.paper])
    box = body(page.size).less(left=8, top=14, right=8)
    x, y = box.centre[0], box.top
    for size in TITLE_SIZES:
        if len(lines := wrapped(title, box.width / size, BOLD)) <= 2:
            break
    for line in lines:
        y += 1.25 * size
        page.marks.append(Text(line, x, y, size, CENTRE, BOLD))
    page.marks.append(fitted(Text(cover.subtitle, x, y + 15, 6, CENTRE, grey=QUIET), box.width))
    page.marks += maze_marks(figure, box.less(14, y + 30 - box.top, 14, 40))
    page.marks += blank_after(wording.owner, box.left + 14, box.right - 14, box.bottom - 16, 4.6)
    command = Text(cover.command, x, box.bottom + 7, SMALL, CENTRE, grey=QUIET)
    page.marks.append(fitted(command, box.width))
    return page
