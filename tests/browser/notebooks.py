"""Small notebooks for the browser's tests, and ways to work them."""

SET_UP = """
import time
from bayescog_helpers import *

def draw(ax, n, words, size, coin):
    if words.endswith("!"):
        raise ValueError(words)
    time.sleep(0.3 * (words == "slow"))
    ax.plot([0, 1], [0, n], label="line")
    ax.text(0, 50, words)
    ax.set(xlim=(0, 1), ylim=(0, 100))
    return f"{words} {n} {size} {coin}"

controls = {
    "n": slider("n", 0, 100, value=50),
    "words": textbox("Words", value="hello"),
    "size": ladder("Size", [1, 10, 1000], value=10),
    "coin": choice("Coin", ["fair", "trick"]),
}
"""
ECHO = "explore(draw, controls)"
HANDLES = """
def draw_handles(left, middle, right, bird, heights, on, step):
    left.set(xlim=(10, 20), ylim=(100, 0))
    middle.set(xlim=(0, 4), ylim=(0, 1))
    right.set(xlim=(1, 100), ylim=(0, 1), xscale="log")
    right.plot([10], [0.25], "s", color="red")
    return f"{bird} {heights.round(1).tolist()} {on} {step}"

handles = {
    "bird": point("Bird", value=(12, 50)),
    "heights": sketch("Prior", range(5), value=0.5, panel=1),
    "on": picks("Nodes", {"a": (10, 0.25), "b": (50, 0.75)}, value=["b"], panel=2),
    "step": play("Step", 0, 3, value=0),
}
explore(draw_handles, handles, panels=3)
"""


def caption(explorer):
    return explorer.get_by_role("status")


def drag_to_end(slider, *, right, steps=8):
    mouse, track = slider.page.mouse, slider.bounding_box()
    y = track["y"] + track["height"] / 2
    mouse.move(track["x"] + track["width"] / 2, y)
    mouse.down()
    mouse.move(track["x"] + (track["width"] + 10 if right else -10), y, steps=steps)
    mouse.up()


def log_entries(notebook):
    notebook.command("logconsole:open")
    console = notebook.page.locator(".jp-LogConsolePanel")
    console.wait_for()
    return console.locator(".jp-OutputArea-child").all_inner_texts()
