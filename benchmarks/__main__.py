"""`python -m benchmarks [NAME …]` prints Markdown tables. It needs Linux and an idle machine."""

import os
import sys

from benchmarks.animation import animation
from benchmarks.carving import carving, shortest
from benchmarks.counting import counting
from benchmarks.load import load
from benchmarks.scaling import scaling

BENCHMARKS = {run.__name__: run for run in (animation, carving, shortest, counting, scaling, load)}

if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(f"No benchmark {unknown.pop()}. Choose from: {', '.join(BENCHMARKS)}")
    for name in sys.argv[1:] or BENCHMARKS:
        BENCHMARKS[name]()
