"""The kernel's share of each frame: python -m tools.benchmarks.frame_times [03 04 ...]"""

import statistics
import sys
import time

from bayescog_helpers.explorer.explorer import open_explorers
from tools.browser.stand_in import StandInView
from tools.build.lesson_source import lesson_paths
from tools.build.notebooks import run_source


def sweep(view: StandInView, name: str) -> str:
    values, times, backdrops = view.positions(name), [], set()
    for value in values[:: len(values) // 100 + 1]:
        start = time.process_time()
        view.set(**{name: value})
        times.append(1000 * (time.process_time() - start))
        backdrops.add(view.shown["backdrop"]["svg"])
    view.set(**view.opening)
    return (
        f"median {statistics.median(times):.1f} ms, {sum(times):.0f} ms for {len(times)} moves, "
        f"{len(backdrops)} backdrops, {len(view.shown['front']) / 1000:.0f} kB"
    )


def main() -> None:
    print("Processor time for one move. A frame lasts 16.7 ms, and the browser needs about half.")
    for lesson in lesson_paths(*sys.argv[1:]):
        open_explorers.clear()
        start = time.process_time()
        run_source(lesson)
        print(f"{lesson.stem}: runs in {time.process_time() - start:.1f} s")
        for view in map(StandInView, open_explorers):
            for name, control in view.controls.items():
                print(f"  {view.draw.__name__}, {control.kind} {name}: {sweep(view, name)}")


if __name__ == "__main__":
    main()
