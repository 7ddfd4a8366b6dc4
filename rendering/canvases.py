"""Gives each maze its kind of canvas."""

from collections.abc import Collection

from rendering.block_canvas import BlockCanvas
from rendering.canvas import Canvas
from rendering.data import Board
from rendering.layout import Layout
from rendering.shaped_canvas import ShapedCanvas
from rendering.sheet import Sheet


def canvas_for(
    board: Board, layout: Layout, sheet: Sheet | None = None, shown: Collection[int] | None = None
) -> Canvas:
    return (BlockCanvas if board.closed is None else ShapedCanvas)(board, layout, sheet, shown)
