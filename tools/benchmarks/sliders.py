"""Time sliders and Run All in a real JupyterLab: python -m tools.benchmarks.sliders [03 04 ...]

Prints Markdown, and exits with 1 if a target is missed. docs/speed.md explains the method.
"""

import argparse
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Locator

from tools.benchmarks.peers import BARE, MODEL, PEERS, SERVER_CONFIG
from tools.benchmarks.timing import CONTROLS, DRAGGED, delay_of, delayed_port, rate_of
from tools.browser.lab import Lab, Notebook, chromium, running_lab, write_notebook
from tools.build.lesson_source import lesson_paths, notebook_path

SAMPLING_LESSONS = ("15", "16")
KERNEL_MEGABYTES = "__import__('psutil').Process().memory_info().rss / 1e6"


class Timing(NamedTuple):
    delay: float  # milliseconds from key press to painted frame
    rate: float  # frames a second in a drag
    far_rate: float  # the same, with 100 ms added to each round trip


def only_slider(notebook: Notebook) -> tuple[Locator, Locator]:
    [cell] = notebook.each_widget()
    return cell, cell.locator(DRAGGED)


def time_peer(lab: Lab, far_url: str, name: str) -> Timing:
    path = write_notebook(lab.folder / f"{name}.ipynb", MODEL, PEERS[name])
    with lab.open(path) as notebook:
        run_when_quiet(notebook)
        notebook.page.wait_for_timeout(2000)
        delay, rate = delay_of(*only_slider(notebook), 48), rate_of(*only_slider(notebook), 200)
    with lab.open(path, url=far_url) as notebook:
        run_when_quiet(notebook)
        return Timing(delay, rate, rate_of(*only_slider(notebook)))


def time_run_all(lab: Lab, path: Path) -> float:
    with lab.open(path) as notebook:
        return run_when_quiet(notebook)


def run_when_quiet(notebook: Notebook) -> float:
    notebook.page.wait_for_timeout(2000)  # the page is still typesetting
    return notebook.run_all()


def time_lesson(lab: Lab, far_url: str, lesson: Path) -> tuple[float, list, list, list]:
    """Run All's seconds; then each explorer's delays, frame rates and rate from afar."""
    path, delays, rates = notebook_path(lesson, solutions=False), [], []
    first_run = time_run_all(lab, path)
    with lab.open(path) as notebook:
        seconds = min(first_run, run_when_quiet(notebook))
        notebook.page.wait_for_timeout(2000)
        for explorer in notebook.each_explorer():
            timed = [(c, delay_of(explorer, c)) for c in explorer.locator(CONTROLS).all()]
            delays.append([(kind_of(control), delay) for control, delay in timed if delay])
            rates.append([])
            for control in explorer.locator(DRAGGED).all():
                rates[-1].append(rate_of(explorer, control))
                explorer.get_by_role("button", name="Reset").click()
            print(
                lesson.stem,
                [(k, round(d)) for k, d in delays[-1]],
                [*map(round, rates[-1])],
                file=sys.stderr,
            )
    with lab.open(path, url=far_url) as notebook:
        run_when_quiet(notebook)
        far_rates = [
            rate_of(explorer, control)
            for explorer in notebook.each_explorer()
            for control in explorer.locator(DRAGGED).all()[:1]
        ]
    return seconds, delays, [each for each in rates if each], far_rates


def kind_of(control: Locator) -> str:
    return control.evaluate("node => node.type ?? 'button'")


def wear(lab: Lab) -> list[tuple[str, float, float]]:
    """Delay and memory when new, after 5,000 moves, and after running the cell 50 times."""
    with lab.open(write_notebook(lab.folder / "wear.ipynb", MODEL, PEERS["explore"])) as notebook:
        browser = notebook.page.context.new_cdp_session(notebook.page)

        def measure(moment: str) -> tuple[float, float, float]:
            delay = delay_of(*only_slider(notebook), 64)
            browser.send("HeapProfiler.collectGarbage")
            page = browser.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            kernel = float(notebook.in_kernel(KERNEL_MEGABYTES))
            print(f"| {moment} | {delay:.1f} | {kernel:.0f} | {page:.0f} |", flush=True)
            return delay, kernel, page

        print("\n| One explorer | Delay, ms | Kernel, MB | Page, MB |\n| --- | --: | --: | --: |")
        notebook.run_all()
        new = measure("new")
        rate_of(*only_slider(notebook), 5000)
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
    with chromium() as browser, running_lab(browser, config=SERVER_CONFIG) as lab:
        far_url = f"http://127.0.0.1:{delayed_port(lab.port, one_way_seconds=0.05)}/"
        print("| One plot of three curves | Delay, ms | Frames a second | With 100 ms added |")
        print("| --- | --: | --: | --: |")
        peers = {}
        for name in PEERS:
            peers[name] = time_peer(lab, far_url, name)
            print(f"| {name} | {' | '.join(f'{n:.1f}' for n in peers[name])} |", flush=True)
        bare_notebook = write_notebook(lab.folder / "bare.ipynb", BARE)
        bare = min(time_run_all(lab, bare_notebook) for _ in range(2))
        delays, rates, far_rates, run_alls = [], [], [], {3: [], 6: []}
        for lesson in lesson_paths(*options.lessons):
            seconds, *timings = time_lesson(lab, far_url, lesson)
            run_alls[6 if lesson.stem.startswith(SAMPLING_LESSONS) else 3].append(seconds / bare)
            print(f"{lesson.stem}: Run All / bare is {seconds / bare:.1f}", file=sys.stderr)
            for whole, part in zip((delays, rates, far_rates), timings, strict=True):
                whole += part
        ceilings = [] if options.quick else wear(lab)

    delay = median(median(delay for _, delay in each) for each in delays)
    print(f"\nMedian of {len(delays)} explorers: {delay:.1f} ms, ", end="")
    print(f"{median(map(median, rates)):.1f} fps, and {median(far_rates):.1f} fps from afar.")
    for kind in sorted({kind for each in delays for kind, _ in each}):
        own = [delay for each in delays for its_kind, delay in each if its_kind == kind]
        print(f"Median of {len(own)} controls of type {kind}: {median(own):.1f} ms.")
    floor, fastest_peer = peers["floor"], min(peers["ipympl"].delay, peers["interact"].delay)
    ceilings += [("Median delay / the faster Matplotlib peer's", delay / fastest_peer, 0.45)]
    for limit, name in [(3, "Slowest Run All / bare"), (6, "The same, lessons 15 and 16")]:
        ceilings += [(name, max(run_alls[limit]), limit)] if run_alls[limit] else []
    floors = [
        ("Slowest slider's frame rate / the floor's", min(map(min, rates)) / floor.rate, 0.85),
        ("Median frame rate / the floor's, 100 ms away", median(far_rates) / floor.far_rate, 5),
    ]
    rows = [(name, value, f"at most {limit}", value <= limit) for name, value, limit in ceilings]
    rows += [(name, value, f"at least {limit}", value >= limit) for name, value, limit in floors]
    print("\n| Ratio | Measured | Target | Met |\n| --- | --: | --- | --- |")
    for name, value, target, met in rows:
        print(f"| {name} | {value:.2f} | {target} | {'yes' if met else 'NO'} |")
    return int(not all(met for *_, met in rows))


if __name__ == "__main__":
    sys.exit(main())
