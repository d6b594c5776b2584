"""Time all but the mathematics, small and tenfold: python -m tools.benchmarks.interfaces"""

import contextlib
import io
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import numpy as np

import bayescog_helpers as course
from bayescog_helpers.course.copying import copy_course, course_source
from bayescog_helpers.explorer.explorer import open_explorers
from tools.benchmarks.functions import Call, best_times, import_time
from tools.browser.stand_in import StandInView


def drawing(mark: str, size: int):
    x = np.linspace(0, 1, size)

    def draw(ax, power=1):
        if mark == "contours":
            side = np.linspace(0, 1, int(size**0.5))
            course.contours(ax, side, side, np.outer(side, side) ** power, "posterior")
        else:
            getattr(course, mark)(ax, x, np.sin(9 * x) ** 2 / power, "posterior")
        ax.set(xlim=(0, 1), ylim=(0, 1))
        return "A plot."

    return draw


def calls(scale: int, scratch: Path) -> Iterator[tuple[str, Call]]:
    """Each name gives the usual size, which `scale` multiplies."""
    controls = {"power": course.slider("Power", 1, 10**6, value=1)}
    moves = count(2)
    for mark, size in [
        ("curve", 300),
        ("shade", 300),
        ("contours", 2500),
        ("bars", 30),
        ("dots", 30),
    ]:
        course.explore(drawing(mark, size * scale), controls)
        explorer = StandInView(list(open_explorers)[-1])
        yield (
            f"A move: `{mark}`, {size} points",
            lambda e=explorer: e.set(power=1 + next(moves) % 2),
        )
    draw = drawing("curve", 300 * scale)
    yield "`explore`, opening: 300 points", lambda: course.explore(draw, controls)
    yield "`figure`: 300 points", lambda: course.figure(draw)
    numbers = np.random.default_rng(0).random(10 * scale)
    yield "`show_table`: 10 rows", lambda: course.show_table({"a": numbers, "b": numbers})
    course.answer_key(f"timed-{scale}", numbers, hint="")
    yield "`check`: 10 numbers", lambda: course.check(f"timed-{scale}", numbers)
    source = scratch / f"source-{scale}"
    for copy in range(scale):
        shutil.copytree(course_source(), source / str(copy))
    yield "Copying the course", lambda: copy_course(source, Path(tempfile.mkdtemp(dir=scratch)))
    yield "Finding a copy up to date", lambda: copy_course(source, scratch / f"kept-{scale}")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, contextlib.redirect_stdout(io.StringIO()):
        pairs = zip(calls(1, Path(scratch)), calls(10, Path(scratch)), strict=True)
        rows = [(name, *best_times(usual, tenfold)) for (name, usual), (_, tenfold) in pairs]
        command = [
            sys.executable,
            "-m",
            "bayescog_helpers.course.command",
            "--copy-only",
            f"{scratch}/c",
        ]
        once = {
            "`bayescog --copy-only`": lambda: subprocess.run(
                command, capture_output=True, check=True
            ),
            "`import bayescog_helpers`, with Python's own start": import_time("bayescog_helpers"),
            "Importing the explorer": import_time("bayescog_helpers.explorer.explorer"),
            "`load_data`, a usual table": lambda: course.load_data("griffin_tversky_samples"),
            "`load_data`, the largest": lambda: course.load_data("state_of_the_union"),
        }
        single = dict(zip(once, best_times(*once.values()), strict=True))
    print(
        "| Call, and its usual size | Usual, ms | Tenfold, ms | Ratio |\n| --- | --: | --: | --: |"
    )
    for name, usual, tenfold in rows:
        print(f"| {name} | {1000 * usual:.1f} | {1000 * tenfold:.1f} | {tenfold / usual:.1f} |")
    for name, seconds in single.items():
        print(f"| {name} | {1000 * seconds:.1f} | | |")


if __name__ == "__main__":
    main()
