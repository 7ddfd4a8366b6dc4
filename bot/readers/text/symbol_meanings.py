"""Gives each symbol its meaning, from the text's legend or by custom, and builds the grid."""

import re
from collections import Counter
from statistics import mode

from bot.maze.refusal import Refusal
from bot.readers.limits import check_sides
from bot.readers.marked_grid import MarkedGrid
from bot.readers.text import text_lines
from bot.readers.text.text_lines import Form, Line
from bot.readers.text.vocabulary import Role

Legend = dict[str, Role]

PALE_SQUARES, DARK_SQUARES = "⬜◻◽□", "⬛◼◾■🧱"


def count_symbols(rows: list[Line]) -> Counter[str]:
    if not any(row.text for row in rows):
        raise Refusal("no-maze-in-text")
    check_sides(len(rows), max(len(row.text) for row in rows))
    return Counter("".join(row.text for row in rows))


def legend_of(form: Form, rows: list[Line], counts: Counter[str], stated: Legend) -> Legend:
    """Complete the legend that the text states with the usual meanings of other symbols."""
    unstated = Counter({symbol: n for symbol, n in counts.items() if symbol not in stated})
    usual = _usual_squares(form, rows, unstated, stated)
    if form != Form.MOVING_AI and usual.get("P") != Role.START:
        usual = _usual_markers(unstated) | usual
    # Once the exit is said to be T, an E may be anything.
    ends = {role for role in stated.values() if not role.is_square}
    legend = {symbol: role for symbol, role in usual.items() if role not in ends}
    return _with_opposite(legend, unstated, stated) | stated


def _legend(wall: str = "", floor: str = "", start: str = "", exit: str = "") -> Legend:
    roles = zip((wall, floor, start, exit), Role, strict=True)
    return {symbol: role for symbols, role in roles for symbol in symbols}


def _usual_squares(form: Form, rows: list[Line], counts: Counter[str], stated: Legend) -> Legend:
    if form == Form.MATRIX:
        return _legend("1", "0" + text_lines.ARROWS)
    if form == Form.LINE_ART:
        return _legend("#", " .")
    if form == Form.MOVING_AI:
        return _legend("@OTW", ".GS")
    if "P" in counts and "%" in counts and "." in counts:
        # This is a Pac-Man layout. Its capsules and ghosts do not block the route.
        return _legend("%", " oG1234", "P", ".")
    legend = _legend(text_lines.WALLS, text_lines.FLOORS + " ") | _emoji(rows, counts)
    for role, spare in ((Role.WALL, text_lines.SPARE_WALLS), (Role.FLOOR, text_lines.SPARE_FLOORS)):
        taken = role in stated.values() or any(legend.get(symbol) == role for symbol in counts)
        found = [symbol for symbol in spare if symbol in counts]
        if found and not taken:
            legend[max(found, key=counts.__getitem__)] = role
    return legend


def _usual_markers(counts: Counter[str]) -> Legend:
    legend = _legend(start=text_lines.STARTS + text_lines.SPARE_STARTS, exit=text_lines.EXITS)
    spare = [symbol for symbol in text_lines.SPARE_EXITS if symbol in counts]
    # T, F or D is the exit only if it is the sole candidate. It may be a tree, fire or door.
    if sum(counts[symbol] for symbol in spare + list(text_lines.EXITS)) == 1:
        legend |= _legend(exit="".join(spare))
    return legend


def _emoji(rows: list[Line], counts: Counter[str]) -> Legend:
    """Read emoji squares. Of the two commonest, the wall is the darker, or else the outer one."""
    squares = Counter(
        {square: counts[square] for square in text_lines.EMOJI_SQUARES if counts[square]}
    )
    edge = rows[0].text + rows[-1].text + "".join(row.text[:1] + row.text[-1:] for row in rows)
    # A colour that appears once marks an end.
    common = [s for s, n in squares.most_common(2) if n > 1 or s in PALE_SQUARES + DARK_SQUARES]
    common.sort(key=lambda square: (square in PALE_SQUARES, -edge.count(square)))
    walls = 0 if not common or common[0] in PALE_SQUARES else 1
    marks = _legend(start="🟩🟦", exit="🟥🟧") if squares else {}
    found = _legend("".join(common[:walls]), "".join(common[walls:]))
    return {mark: role for mark, role in marks.items() if mark in counts} | found


def _with_opposite(legend: Legend, unstated: Counter[str], stated: Legend) -> Legend:
    """Give the only other symbol the opposite role: if 1 is open, then 0 is the wall."""
    roles = {role for role in stated.values() if role.is_square}
    if len(roles) != 1:
        return legend
    role = roles.pop()
    others = [
        symbol
        for symbol in unstated
        if symbol not in text_lines.ARROWS and legend.get(symbol, role).is_square
    ]
    if len(others) != 1:
        return legend
    other = others[0]
    if other in text_lines.WALLS and not any(
        symbol in text_lines.FLOORS + " " for symbol in stated
    ):
        return legend  # It is a second kind of wall.
    unknown_floor = role == Role.WALL and unstated[other] > 1 and not other.isdigit()
    return legend | {other: role.opposite} if other in legend or unknown_floor else legend


def plan_of(rows: list[Line], legend: Legend) -> MarkedGrid:
    """Build the grid from its rows. Refuse unknown symbols and uneven rows."""
    _check_symbols(rows, legend)
    cols = _common_width(rows)
    symbols = "".join(row.text for row in rows)
    bits = {ord(symbol): int(role == Role.WALL) for symbol, role in legend.items()}
    starts, goals = (_squares_with_role(symbols, legend, role) for role in (Role.START, Role.EXIT))
    return MarkedGrid(len(rows), cols, symbols.translate(bits).encode("ascii"), starts, goals)


def _check_symbols(rows: list[Line], legend: Legend) -> None:
    unknown = re.compile(f"[^{re.escape(''.join(legend))}]")
    for number, row in enumerate(rows, 1):
        if found := unknown.search(row.text):
            symbol = found[0] if found[0].isprintable() else f"U+{ord(found[0]):04X}"
            place = {"line": row.number, "row": number, "column": found.start() + 1}
            if number in (1, len(rows)) and len(row.text) == 4 and row.text.isdigit():
                raise Refusal("row-or-ends", symbol=symbol, **place)
            raise Refusal("unknown-symbol", symbol=symbol, **place)


def _common_width(rows: list[Line]) -> int:
    usual = mode(len(row.text) for row in rows)
    for number, row in enumerate(rows, 1):
        if (length := len(row.text)) != usual:
            place = {"line": row.number, "row": number, "column": min(length, usual) + 1}
            raise Refusal("uneven-row", length=length, usual=usual, **place)
    return usual


def _squares_with_role(symbols: str, legend: Legend, role: Role) -> list[int]:
    wanted = "".join(symbol for symbol in legend if legend[symbol] == role)
    marks = re.finditer(f"[{re.escape(wanted)}]", symbols) if wanted else ()
    return [mark.start() for mark in marks]
