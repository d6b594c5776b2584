"""The kernel's share of each frame: python -m tools.benchmarks.frame_times [03 04 ...]"""

import statistics
import sys
import time

import ipywidgets as widgets

from bayescog_helpers.explorer.explorer import open_explorers
from tools.build.lesson_source import lesson_paths
from tools.build.notebooks import run_source


def positions(control: widgets.Widget) -> list:
    """The values that a slider passes through, from one end to the other."""
    if hasattr(control, "options"):
        return [value for _, value in control.options]
    if hasattr(control, "step"):
        steps = int((control.max - control.min) / control.step + 1e-9)
        return [control.min + step * control.step for step in range(steps + 1)]
    return []


def main() -> None:
    print("Processor time for one move. A frame lasts 16.7 ms, and the browser needs about half.")
    for lesson in lesson_paths(*sys.argv[1:]):
        start = time.process_time()
        run_source(lesson)
        print(f"{lesson.stem}: runs in {time.process_time() - start:.1f} s")
        for explorer in list(open_explorers):
            for name, control in explorer.controls.items():
                times, new_backdrops = [], 0
                values = [] if isinstance(control, widgets.Dropdown) else positions(control)
                for value in values[:: len(values) // 100 + 1]:
                    scene, start = explorer.scene, time.process_time()
                    explorer.set(**{name: value})
                    times.append(1000 * (time.process_time() - start))
                    new_backdrops += explorer.scene is not scene
                explorer.set(**explorer.opening)
                if times:
                    print(
                        f"  {explorer.draw.__name__}, {name}: "
                        f"median {statistics.median(times):.1f} ms, "
                        f"mean {statistics.mean(times):.1f} ms, {new_backdrops} backdrops in "
                        f"{len(times)} moves, {len(explorer.front.value) / 1000:.0f} kB"
                    )
            explorer.close()


if __name__ == "__main__":
    main()
