"""Time sliders and Run All in a real JupyterLab: python -m tools.benchmarks.sliders [03 04 ...]

Prints Markdown, and exits with 1 if a target is missed. docs/speed.md explains the method.
"""

import argparse
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Locator

from tools.benchmarks.peers import BARE, MODEL, PEERS
from tools.browser.lab import Lab, Notebook, chromium, running_lab, write_notebook
from tools.build.lesson_source import lesson_paths, notebook_path

STOPWATCH = Path(__file__).with_name("stopwatch.js").read_text("utf-8")
SAMPLING_LESSONS = ("15", "16")
KERNEL_MEGABYTES = "__import__('psutil').Process().memory_info().rss / 1e6"


class Timing(NamedTuple):
    delay: float  # milliseconds from key press to painted frame
    rate: float  # frames a second under a held key


def hold_key(handle: Locator, seconds: float) -> dict:
    return handle.evaluate("(handle, seconds) => stopwatch.hold(handle, seconds)", seconds)


def time_slider(cell: Locator, handle: Locator, presses: int = 16, seconds: float = 1.5) -> Timing:
    page = cell.page
    cell.evaluate(STOPWATCH)
    handle.focus()
    rate, delays = hold_key(handle, seconds)["rate"], []
    for press in range(presses):
        key = handle.evaluate("handle => (stopwatch.arm(), stopwatch.nextKey(handle))")
        page.wait_for_timeout(60 + press % 16)  # each phase of the display's cycle in turn
        page.keyboard.press(key)
        delays.append(page.evaluate("stopwatch.delay"))
    return Timing(median(filter(None, delays)), rate)


def only_slider(notebook: Notebook) -> tuple[Locator, Locator]:
    [cell] = notebook.each_widget()
    return cell, cell.locator(".noUi-handle")


def time_peers(lab: Lab) -> dict[str, Timing]:
    print("| One plot of three curves | Delay, ms | Frames a second |\n| --- | --: | --: |")
    timings = {}
    for name, code in PEERS.items():
        with lab.open(write_notebook(lab.folder / f"{name}.ipynb", MODEL, code)) as notebook:
            notebook.run_all()
            notebook.page.wait_for_timeout(2000)
            timings[name] = time_slider(*only_slider(notebook), presses=64, seconds=5)
        print(f"| {name} | {timings[name].delay:.1f} | {timings[name].rate:.1f} |", flush=True)
    return timings


def time_run_all(lab: Lab, path: Path) -> float:
    with lab.open(path) as notebook:
        return run_when_quiet(notebook)


def run_when_quiet(notebook: Notebook) -> float:
    notebook.page.wait_for_timeout(2000)  # the page is still typesetting
    return notebook.run_all()


def time_lesson(lab: Lab, lesson: Path) -> tuple[float, list[dict[str, Timing]]]:
    """The better of two runs in new kernels, and the timing of each explorer's sliders."""
    explorers, path = [], notebook_path(lesson, solutions=False)
    seconds = time_run_all(lab, path)
    with lab.open(path) as notebook:
        seconds = min(seconds, run_when_quiet(notebook))
        notebook.page.wait_for_timeout(2000)
        for number, cell in enumerate(notebook.each_widget(), 1):
            sliders = {}
            for slider in cell.locator(".widget-slider").all():
                name = f"{lesson.stem[:2]}.{number} {slider.locator('label').inner_text()}"
                sliders[name] = time_slider(cell, slider.locator(".noUi-handle"))
                cell.get_by_role("button", name="Reset").click()
                print(name, "{:.0f} ms, {:.0f} fps".format(*sliders[name]), file=sys.stderr)
            explorers += [sliders] if sliders else []
    return seconds, explorers


def wear(lab: Lab) -> list[tuple[str, float, float]]:
    """Delay and memory when new, after 5,000 moves, and after running the cell 50 times."""
    with lab.open(write_notebook(lab.folder / "wear.ipynb", MODEL, PEERS["explore"])) as notebook:
        browser = notebook.page.context.new_cdp_session(notebook.page)

        def measure(moment: str) -> tuple[float, float, float]:
            delay = time_slider(*only_slider(notebook), presses=64).delay
            browser.send("HeapProfiler.collectGarbage")
            page = browser.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            kernel = float(notebook.in_kernel(KERNEL_MEGABYTES))
            print(f"| {moment} | {delay:.1f} | {kernel:.0f} | {page:.0f} |", flush=True)
            return delay, kernel, page

        print("\n| One explorer | Delay, ms | Kernel, MB | Page, MB |\n| --- | --: | --: | --: |")
        notebook.run_all()
        new, frames = measure("new"), 0
        while frames < 5000:
            frames += hold_key(only_slider(notebook)[1], 10)["frames"]
        moved = measure("after 5,000 moves")
        for _ in range(50):
            notebook.command("notebook:run-cell")
        rerun = measure("and 50 runs of its cell")
    names = ["delay", "kernel memory", "page memory"]
    return [
        (f"Worn {name} / new", max(after) / before, 1.25)
        for name, before, *after in zip(names, new, moved, rerun, strict=True)
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", help="the start of a lesson's name, such as 03")
    parser.add_argument("--quick", action="store_true", help="leave out the 5,000 moves")
    options = parser.parse_args()
    with chromium() as browser, running_lab(browser) as lab:
        peers = time_peers(lab)
        bare_notebook = write_notebook(lab.folder / "bare.ipynb", BARE)
        bare = min(time_run_all(lab, bare_notebook) for _ in range(2))
        print(f"\nThe bare notebook runs in {bare:.2f} s.\n")
        print("| Lesson | Run All / bare | Each explorer's delay, ms | Its slowest slider, fps |")
        print("| --- | --: | --- | --- |")
        delays, rates, slowest, run_alls = [], [], [], {3: [], 6: []}
        for lesson in lesson_paths(*options.lessons):
            seconds, timings = time_lesson(lab, lesson)
            ratio = seconds / bare
            run_alls[6 if lesson.stem.startswith(SAMPLING_LESSONS) else 3].append(ratio)
            explorers = [sliders.values() for sliders in timings]
            own_delays = [median(timing.delay for timing in each) for each in explorers]
            own_slowest = [min(timing.rate for timing in each) for each in explorers]
            rates += [median(timing.rate for timing in each) for each in explorers]
            delays, slowest = delays + own_delays, slowest + own_slowest
            lists = [", ".join(f"{n:.0f}" for n in row) for row in (own_delays, own_slowest)]
            print(f"| {lesson.stem} | {ratio:.1f} | {' | '.join(lists)} |", flush=True)
        ceilings = [] if options.quick else wear(lab)

    fastest_peer = min(peers["ipympl"].delay, peers["interact"].delay)
    ceilings += [
        ("Median delay / the faster Matplotlib peer's", median(delays) / fastest_peer, 0.5)
    ]
    for limit, name in [(3, "Slowest Run All / bare"), (6, "The same, lessons 15 and 16")]:
        ceilings += [(name, max(run_alls[limit]), limit)] if run_alls[limit] else []
    floors = [
        ("Median frame rate / the floor's", median(rates) / peers["floor"].rate, 0.85),
        ("Slowest slider's frame rate / the floor's", min(slowest) / peers["floor"].rate, 0.5),
    ]
    rows = [(name, value, f"at most {limit}", value <= limit) for name, value, limit in ceilings]
    rows += [(name, value, f"at least {limit}", value >= limit) for name, value, limit in floors]
    print(f"\nMedian of {len(delays)} explorers: {median(delays):.1f} ms, {median(rates):.1f} fps.")
    print("\n| Ratio | Measured | Target | Met |\n| --- | --: | --- | --- |")
    for name, value, target, met in rows:
        print(f"| {name} | {value:.2f} | {target} | {'yes' if met else 'NO'} |")
    return int(not all(met for *_, met in rows))


if __name__ == "__main__":
    sys.exit(main())
