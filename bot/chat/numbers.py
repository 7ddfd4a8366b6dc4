"""Counts of any length, written for a caption."""

from decimal import ROUND_DOWN, Context

from bot.language import Translator
from bot.maze.counting import RouteCount

LONGEST_IN_FULL = 60
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def counted(say: Translator, count: RouteCount) -> str:
    """Never more than the truth: what is cut off or rounded is "at least"."""
    if count.routes < 10**LONGEST_IN_FULL:
        number, whole = f"{count.routes:,}", count.exact
    else:
        rounded = Context(prec=4, rounding=ROUND_DOWN, Emax=10**9).create_decimal(count.routes)
        digits, _, power = f"{rounded:e}".partition("e+")
        number, whole = f"{digits} × 10{power.translate(SUPERSCRIPTS)}", False
    return number if whole else say("at-least", number=number)
