"""`mazebot doctor` says what works and how to fix the rest. It is safe beside a running bot."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    """A note is about something that is switched off by choice, or that cannot be checked yet."""
    topic: str
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:<4}  {self.topic}: {' '.join(self.text.split())}"
