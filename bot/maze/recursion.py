"""Recursion whose depth is bounded by memory, not by Python's call stack."""

from collections.abc import Generator
from typing import Any, TypeVar

Result = TypeVar("Result")

Call = Generator[Any, Result, Result]
"""A recursive function written with `result = yield itself(...)` where it would call itself."""


def run(call: Call[Result]) -> Result:
    calls = [call]
    result: Any = None
    while True:
        try:
            calls.append(calls[-1].send(result))
            result = None
        except StopIteration as returned:
            result = returned.value
            calls.pop()
            if not calls:
                return result  # type: ignore[no-any-return]
