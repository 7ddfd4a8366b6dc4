"""Tells the user how a text was read, so that no line of it is dropped in silence."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from bot.language import Translator
from bot.readers.marked_grid import Reading

QUOTED_LINES, QUOTED_LENGTH = 3, 40
MOST_RUNS = 12


def remarks_on(say: Translator, reading: Reading) -> list[str]:
    notes = [say(note.message, **note.values) for note in reading.notes]
    return notes + unused_lines(say, reading.unused)


def shared_remarks(say: Translator, readings: Sequence[Reading]) -> list[str]:
    """Return the remarks that hold whichever of these readings the user chooses."""
    first, *others = readings
    notes = [note for note in first.notes if all(note in other.notes for other in others)]
    unused = set(first.unused).intersection(*(other.unused for other in others))
    quoted = {note.values.get("line") for note in notes}
    lines = sorted(line for line in unused if line[0] not in quoted)
    return remarks_on(say, replace(first, notes=tuple(notes), unused=tuple(lines)))


def unused_lines(say: Translator, unused: Sequence[tuple[int, str]]) -> list[str]:
    remarks = []
    for line, text in unused[:QUOTED_LINES]:
        short = text if len(text) <= QUOTED_LENGTH else text[: QUOTED_LENGTH - 1] + "…"
        remarks.append(say("unused-line", line=line, text=short))
    if rest := sorted({line for line, _ in unused[QUOTED_LINES:]}):
        remarks.append(say("unused-lines", lines=_in_runs(rest), count=len(rest)))
    return remarks


def _in_runs(numbers: list[int]) -> str:
    """Write the numbers with ranges, as in "4–9, 12"."""
    groups = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    runs = [[number for _, number in group] for _, group in groups]
    words = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(
        words if len(words) <= MOST_RUNS else [*words[: MOST_RUNS - 1], "…", words[-1]]
    )
