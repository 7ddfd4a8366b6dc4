"""`python -m benchmarks.beside CHECKOUT` times mazes of blocks here and in another checkout."""

import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean

from benchmarks.carving import MAZELIB_CLASSES
from benchmarks.counting import SIDES_AND_LOOPS
from benchmarks.measuring import heading, row
from benchmarks.scaling import JOBS, SIDES

ROUNDS = 3
SOLVING = "carving.we_solve(carving.generate(carving.Recipe({0}, {0}, 1, routes='one')))"
CALLS = [
    *(f"carving.we_carve('{style}', 401)" for style in MAZELIB_CLASSES),
    *(SOLVING.format(side) for side in (101, 1001)),
    *(f"counting.we_count(counting.with_loops{size})" for size in SIDES_AND_LOOPS[2::2]),
    *(f"scaling.job('{name}', {side})" for name in JOBS for side in (31, *SIDES[:2])),
]


def seconds(call: str, checkout: Path) -> float:
    program = f"from benchmarks import carving, counting, scaling; print({call}.seconds)"
    return float(subprocess.check_output([sys.executable, "-c", program], cwd=checkout))


def beside(other: Path) -> None:
    heading("Call", "Here", str(other), "Here ÷ there")
    ratios = []
    for call in CALLS:
        rounds = [[seconds(call, each) for each in (Path.cwd(), other)] for _ in range(ROUNDS)]
        here, there = map(min, zip(*rounds, strict=True))
        ratios.append(here / there)
        row(f"`{call}`", f"{here * 1000:.1f} ms", f"{there * 1000:.1f} ms", f"{here / there:.2f}")
    row("Geometric mean", "", "", f"{geometric_mean(ratios):.2f}")


if __name__ == "__main__":
    beside(Path(sys.argv[1]))
