"""Names and times, as games show them."""

import html

LONGEST_NAME = 24
MEDALS = ("🥇", "🥈", "🥉")


def name(given: str) -> str:
    """Plain text whatever it holds: no markup, no command, no change of writing direction."""
    visible = "".join(filter(str.isprintable, given)).strip() or "?"
    short = visible if len(visible) <= LONGEST_NAME else visible[: LONGEST_NAME - 1] + "…"
    return html.escape(short).replace("/", "&#47;")


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


def place(number: int) -> str:
    return MEDALS[number - 1] if number <= len(MEDALS) else f"{number}."
