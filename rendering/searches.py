"""A maze, and a solver's search of it, as a still or an animation."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from rendering import layout, markers, theme
from rendering.canvas import Canvas
from rendering.canvases import canvas_for
from rendering.data import Board, Picture, Search, Step
from rendering.film import Film, pace, portions
from rendering.sheet import Box

SHADES = 24
STEP_TIME = 90
SEARCH_TIME = (2500, 8000)
ROUTE_TIME = 1800
RUNS_OF_ONE_STEP = rb"\x00+|\x01+|\x02+|\x03+|\x04+"


def maze_still(board: Board) -> Picture:
    canvas = canvas_for(board, layout.for_still(board))
    if board.closed is not None and any(board.solid):  # A wash makes an outline stand out.
        canvas.tint(
            [cell for cell, solid in enumerate(board.solid) if not solid], canvas.colour(theme.WASH)
        )
        canvas.paint()
    return canvas.sheet.png()


def lettered_still(board: Board, cells: Sequence[int]) -> Picture:
    canvas = canvas_for(board, layout.for_still(board))
    diameter = max(round(canvas.layout.font_size * 1.7), canvas.layout.cell)
    for letter, cell in zip(ascii_uppercase, cells, strict=False):
        box = Box.around(*canvas.centre(cell), diameter, diameter)
        markers.badge(canvas.sheet, box, letter, theme.PLAYER).press(canvas.sheet)
    return canvas.sheet.png()


def search_still(board: Board, search: Search) -> Picture:
    canvas = canvas_for(board, layout.for_still(board))
    Replay(canvas, search).whole()
    return canvas.sheet.png()


def search_film(board: Board, search: Search) -> Picture:
    canvas = canvas_for(board, layout.for_film(board))
    replay = Replay(canvas, search)
    frames, delay = search_pace(len(search.steps))
    film = Film(canvas.sheet, delay)
    for portion in portions(len(search.steps), frames):
        replay.steps(portion)
        canvas.paint()
        film.shoot()
    for portion in portions(replay.route_length, min(replay.route_length, ROUTE_TIME // delay)):
        replay.route(portion)
        canvas.paint()
        film.shoot()
    return film.finish()


def search_pace(steps: int) -> tuple[int, int]:
    shortest, longest = SEARCH_TIME
    return pace(steps, min(longest, max(shortest, steps * STEP_TIME)))


class Replay:
    """Plays a search onto a canvas: first its steps, then the route that it found."""

    def __init__(self, canvas: Canvas, search: Search) -> None:
        self._canvas, self._search = canvas, search
        self._trail: list[int] = []
        # A walker's trail is its route already.
        self._route = () if Step.ADVANCE in search.steps else search.route or ()
        self.route_length = len(self._route)

    def whole(self) -> None:
        self.steps(slice(0, len(self._search.steps)))
        self.route(slice(0, self.route_length))
        self._canvas.paint()

    def steps(self, portion: slice) -> None:
        canvas, steps = self._canvas, self._search.steps
        for run in re.compile(RUNS_OF_ONE_STEP).finditer(steps, portion.start, portion.stop):
            squares = self._search.squares[run.start() : run.end()]
            match steps[run.start()]:
                case Step.VISIT:
                    self._flood(*run.span(), theme.FLOOD)
                case Step.VISIT_FROM_EXIT:
                    self._flood(*run.span(), theme.FLOOD_FROM_EXIT)
                case Step.ADVANCE:
                    canvas.line([*self._trail[-1:], *squares], canvas.colour(theme.WALKED_ROUTE))
                    self._trail += squares
                case Step.RETREAT:
                    del self._trail[-len(squares) :]
                    canvas.erase(squares)
                    canvas.tint(squares, canvas.colour(theme.DEAD_END))
                case Step.FILL:
                    canvas.tint(squares, canvas.colour(theme.RULED_OUT))

    def route(self, portion: slice) -> None:
        squares = self._route[max(0, portion.start - 1) : portion.stop]
        self._canvas.line(squares, self._canvas.colour(theme.FOUND_ROUTE))

    def _flood(self, first: int, last: int, ramp: tuple[theme.Colour, theme.Colour]) -> None:
        """Shades squares by how late the search came to them."""
        total = len(self._search.steps)
        while first < last:
            shade = first * SHADES // total
            stop = min(last, -(-(shade + 1) * total // SHADES))
            colour = self._canvas.colour(theme.mix(*ramp, shade / (SHADES - 1)))
            self._canvas.tint(self._search.squares[first:stop], colour)
            first = stop
