"""Runs each contender alone in a fresh process, for its time and its peak memory."""

import multiprocessing
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from pebble import ProcessExpired, ProcessPool

REPEATS = 7
ENOUGH_SECONDS = 2.0


@dataclass(frozen=True)
class Run:
    seconds: float
    answer: Any = None
    megabytes: float = 0
    problem: str = ""

    def __str__(self) -> str:
        return self.problem or f"{self.seconds * 1000:,.1f} ms, {self.megabytes:.0f} MB"


def peak_megabytes(process: int | str = "self", figure: str = "VmHWM") -> float:
    found = re.search(rf"{figure}:\s*(\d+)", Path(f"/proc/{process}/status").read_text())
    return int(found[1]) / 1024 if found else 0


def best_of_several(work: Callable[[], Any]) -> Run:
    times: list[float] = []
    while len(times) < REPEATS and sum(times) < ENOUGH_SECONDS:
        answer = None  # Frees the last answer, so that it does not count towards the peak.
        began = time.perf_counter()
        answer = work()
        times.append(time.perf_counter() - began)
    return Run(min(times), answer, peak_megabytes())


def alone(contender: Callable[..., Run], *arguments: Any, limit: float = 30) -> Run:
    """A contender that passes the limit is scored as if it had finished just then."""
    context: Any = multiprocessing.get_context("spawn")
    with ProcessPool(1, context=context) as pool:
        try:
            return pool.submit(partial(contender, *arguments), limit + 2).result()
        except TimeoutError:
            return Run(limit, problem=f"over {limit:.0f} s")
        except (ProcessExpired, MemoryError, OverflowError) as error:
            return Run(float("nan"), problem=f"fails: {type(error).__name__}")


def ratio(ours: Run, theirs: Run) -> str:
    if theirs.problem.startswith("fails"):
        return "–"
    times = f"{theirs.seconds / ours.seconds:,.1f}×"
    return f"over {times}" if theirs.problem else times


def heading(*titles: str) -> None:
    print()
    row(*titles)
    row(*["---"] * len(titles))


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
