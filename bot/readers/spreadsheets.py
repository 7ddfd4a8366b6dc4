"""Turns an Excel workbook into text, with a line for each row and `#` for each shaded cell."""

import io
import warnings
from collections import Counter
from typing import Any, NamedTuple
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.styles.colors import COLOR_INDEX, Color
from openpyxl.utils import get_column_letter

from bot.maze.refusal import Refusal
from bot.readers.text.vocabulary import Part, part_of

# A workbook is a zip archive, so a small file can unpack to an enormous one.
MOST_UNPACKED_BYTES = 16 << 20
MOST_CELLS = 500 * 500
MOST_SHEETS = 16
THEME_GREYS = {0: 255, 1: 0, 2: 230, 3: 80}
"""The first colours of Excel's themes are about this light. The rest are middling."""

ENDS = {Part.START: "S", Part.EXIT: "E"}
"""Inside the grid, a cell may name an end with a word such as "Start"."""

Place = tuple[int, int]


class Colour(NamedTuple):
    red: int
    green: int
    blue: int


def text_of(data: bytes) -> str:
    """Return the text of every sheet that is not empty, with a blank line between them."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise Refusal("sheet-too-large", most=MOST_CELLS)
        with warnings.catch_warnings(action="ignore"):  # They are about features that we skip.
            sheets = _cells(load_workbook(io.BytesIO(data), read_only=True, data_only=True))
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no one error for a file that it cannot read.
        raise Refusal("unknown-kind-of-file") from error
    text = "\n\n".join(filter(None, (_sheet_as_text(*sheet) for sheet in sheets)))
    if not text:
        raise Refusal("sheet-empty")
    return text


def _cells(book: Any) -> list[tuple[dict[Place, str], dict[Place, Colour]]]:
    """Return the values and the fills of each visible sheet."""
    sheets, count = [], 0
    if len(book.worksheets) > MOST_SHEETS:
        raise Refusal("sheet-too-large", most=MOST_CELLS)
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        values, fills = {}, {}
        sheet.reset_dimensions()  # The size that a file states may be wrong, or huge.
        for row, cells in enumerate(sheet.iter_rows()):
            count += len(cells) or 1
            if count > MOST_CELLS:
                raise Refusal("sheet-too-large", most=MOST_CELLS)
            for column, cell in enumerate(cells):
                if cell.value is not None and (value := " ".join(str(cell.value).split())):
                    values[row, column] = value
                if getattr(cell.fill, "patternType", None):
                    fills[row, column] = _colour(cell.fill.fgColor)
        sheets.append((values, fills))
    return sheets


def _colour(colour: Color) -> Colour:
    if colour.type == "theme":
        grey, tint = THEME_GREYS.get(colour.theme, 100 + colour.theme), colour.tint
        grey = round(grey + tint * (255 - grey if tint > 0 else grey))
        return Colour(grey, grey, grey)
    code = colour.rgb if colour.type == "rgb" else COLOR_INDEX[colour.indexed % len(COLOR_INDEX)]
    return Colour(*bytes.fromhex(code[-6:]))


def _sheet_as_text(values: dict[Place, str], fills: dict[Place, Colour]) -> str:
    """Write the grid as comma-separated rows. Cells that hold words get lines of their own."""
    words = {place: value for place, value in values.items() if _is_words(value)}
    squares = {place: value for place, value in values.items() if place not in words}
    if "0" not in squares.values():  # Where the floor is written out, colours only decorate.
        squares = _shaded({at: fill for at, fill in fills.items() if at not in values}) | squares
    if not squares:
        return "\n".join(words.values())
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*squares, strict=True))
    if len(rows) * len(columns) > MOST_CELLS:
        raise Refusal("sheet-too-large", most=MOST_CELLS)
    for place in [(row, column) for row, column in words if row in rows and column in columns]:
        word = words.pop(place)
        squares[place] = ENDS.get(part_of(word), word.replace(",", ""))
    # Each row of the grid keeps its number, so that a message about a line names the right row.
    above = [""] * rows[0]
    below = []
    for (row, _), value in words.items():
        if row < rows[0]:
            above[row] = f"{above[row]} {value}".strip()
        else:
            below.append(value)
    grid = [",".join(squares.get((row, column), "") for column in columns) for row in rows]
    return "\n".join([*above, *grid, *below])


def _is_words(value: str) -> bool:
    return len(value) > 1 and value not in ("True", "False") and bool(value.strip("-.0123456789"))


def _shaded(fills: dict[Place, Colour]) -> dict[Place, str]:
    """Read the commonest shade as wall, a green cell as the start, and a red one as the exit."""
    counts = Counter(fills.values())
    symbols = {colour: "" for colour in counts if min(colour) > 245}
    for colour in (colour for colour, count in counts.items() if count == 1):
        red, green, blue = colour
        if abs(red - green) > 50 and max(red, green) > blue:
            symbols[colour] = "S" if green > red else "E"
    shades = sorted((colour for colour in counts if colour not in symbols), key=sum)
    # A second shade is the floor if it is much paler, and no cell among them is left unshaded.
    if len(shades) == 2 and sum(shades[1]) - sum(shades[0]) > 200 and _is_solid(fills):
        symbols[shades.pop()] = ""
    if len(shades) > 1:
        rarest = min(shades, key=counts.__getitem__)
        row, column = next(place for place, colour in fills.items() if colour == rarest)
        raise Refusal("sheet-colour", cell=f"{get_column_letter(column + 1)}{row + 1}")
    return {place: symbols.get(colour, "#") for place, colour in fills.items()}


def _is_solid(fills: dict[Place, Colour]) -> bool:
    """Say whether every cell of the grid is shaded, but for two that may hold the ends."""
    rows, columns = {row for row, _ in fills}, {column for _, column in fills}
    return len(fills) >= (max(rows) - min(rows) + 1) * (max(columns) - min(columns) + 1) - 2
