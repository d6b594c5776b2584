"""Photograph a lesson in JupyterLab: python -m tools.browser.screenshots 03 [--page] [--dark]"""

import argparse
import io
import shutil

from PIL import Image

from tools.browser.lab import Notebook, chromium, running_lab
from tools.build.lesson_source import ROOT, lesson_paths, notebook_path

PAGE_HEIGHT = 2000


def explorer_sheets(notebook: Notebook):
    """For each explorer: as it opens, with every slider low, high, and alternately low and high."""
    page = notebook.page
    for explorer in notebook.each_explorer():
        notebook.settle()
        shots = [page.screenshot()]
        for keys in (["Home"], ["End"], ["Home", "End"]):
            for number, handle in enumerate(explorer.get_by_role("slider").all()):
                handle.press(keys[number % len(keys)])
            notebook.settle()
            shots.append(page.screenshot())
        width, height = page.viewport_size.values()
        across = 2 if width > height else 4
        sheet = Image.new("RGB", (across * width, 4 // across * height))
        for number, shot in enumerate(shots):
            sheet.paste(
                Image.open(io.BytesIO(shot)), (number % across * width, number // across * height)
            )
        yield sheet


def pages(notebook: Notebook):
    """The whole lesson from top to bottom, with every folded answer open."""
    page = notebook.page
    page.set_viewport_size({"width": page.viewport_size["width"], "height": PAGE_HEIGHT})
    scroller = page.locator(".jp-WindowedPanel-outer")
    page.wait_for_timeout(3000)  # Run All scrolls to the end when it has finished
    notebook.scroll_to(0)
    while True:
        page.wait_for_timeout(800)
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        page.wait_for_timeout(400)
        yield Image.open(io.BytesIO(page.screenshot()))
        if scroller.evaluate("n => n.scrollTop + 1.5 * n.clientHeight > n.scrollHeight"):
            return
        scroller.evaluate("node => node.scrollTop += node.clientHeight - 60")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="+", help="the start of a lesson's name, such as 03")
    parser.add_argument("--page", action="store_true", help="also the whole lesson, as pages")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--present", action="store_true", help="in presentation mode")
    parser.add_argument("--width", type=int, default=1280)
    parser.add_argument("--height", type=int, default=585)
    options = parser.parse_args()
    with chromium() as browser, running_lab(browser) as lab:
        for lesson in lesson_paths(*options.lessons):
            folder = ROOT / "screenshots" / lesson.stem
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            with lab.open(notebook_path(lesson, solutions=False), options.width) as notebook:
                if options.dark:
                    notebook.command("apputils:change-theme", theme="JupyterLab Dark")
                if options.present:
                    notebook.command("application:toggle-presentation-mode")
                notebook.run_all()
                for number, picture in enumerate(pages(notebook) if options.page else [], 1):
                    picture.save(folder / f"page-{number}.png")
                notebook.page.set_viewport_size({"width": options.width, "height": options.height})
                for number, sheet in enumerate(explorer_sheets(notebook), 1):
                    sheet.save(folder / f"explorer-{number}.png")
            print(*sorted(folder.iterdir()), sep="\n")


if __name__ == "__main__":
    main()
