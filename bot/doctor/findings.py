"""One line of the doctor's report."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    """A note is of something that is off by choice, or that cannot be told yet."""
    topic: str
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:<4}  {self.topic}: {' '.join(self.text.split())}"
