"""From a word or a picture to the cells of its outline."""

from dataclasses import replace

from bot.maze.generators import Recipe
from bot.maze.generators.recipe import packed
from bot.maze.outlines import inside_picture
from bot.maze.tilings import TILINGS


def outlined(source: str | bytes, recipe: Recipe, rows: int | None) -> Recipe:
    """`recipe` gives all but the size. Without `rows`, it has as few as are legible."""
    from bot.readers import silhouettes

    words = source if isinstance(source, str) else None
    found = (
        silhouettes.of_picture(source) if isinstance(source, bytes) else silhouettes.of_text(source)
    )
    kind, (height, width) = TILINGS[recipe.kind], found.mask.shape
    if rows is None:
        widest = kind.square_cols(kind.most_rows) / (kind.cell_shape * width / height)
        rows = min(round(found.rows * kind.rows_for_a_square), kind.most_rows, int(widest))
    recipe = replace(recipe, rows=rows, cols=kind.cols_for(rows, width / height), words=words)
    return replace(recipe, cells=packed(inside_picture(kind(recipe.rows, recipe.cols), found.mask)))
