"""Times one control with real key presses and a real mouse. docs/speed.md explains the method."""

import asyncio
import contextlib
import threading
from pathlib import Path
from statistics import median

from playwright.sync_api import Locator

STOPWATCH = Path(__file__).with_name("stopwatch.js").read_text("utf-8")
DRAGGED = "[type=range], .noUi-handle, .bayescog-ring, .bayescog-pad"
CONTROLS = f"{DRAGGED}, [type=text], [type=checkbox], select, .bayescog-pick:first-child"
# The keys that change a control, and then change it back.
KEYS = """node => {
    if (node.matches('[type=checkbox], .bayescog-pick')) return [' ', ' '];
    if (node.type == 'text') {
        node.setSelectionRange(node.value.length, node.value.length);
        return ['Backspace', node.value.at(-1)];
    }
    const keys = node.options ? ['ArrowDown', 'ArrowUp'] : ['ArrowUp', 'ArrowDown'];
    const atEnd = node.selectedIndex == node.length - 1 || (node.max && node.value == node.max);
    return atEnd ? keys.reverse() : keys;
}"""
# The ends of a drag, and how many places lie between them. A sketch must also climb, to change.
TRACK = """node => {
    const track = node.closest('.noUi-target, .bayescog-panel') ?? node;
    const { left, right, height } = track.getBoundingClientRect();
    const own = node.getBoundingClientRect(), thumb = node.type == 'range' ? 8 : 1;
    const y = own.top + 0.6 * own.height;
    const climb = node.matches('.bayescog-pad') ? height / 6 : 0;
    const places = Number(node.max ?? 80);
    return [own.left + own.width / 2, y, left + thumb, right - thumb, places, climb];
}"""


def delay_of(cell: Locator, control: Locator, presses: int = 6) -> float | None:
    """Milliseconds from a single key press, at rest, to the painted frame."""
    page = cell.page
    cell.evaluate(STOPWATCH)
    control.focus()
    keys, delays = control.evaluate(KEYS), []
    for press in range(presses):
        page.evaluate("stopwatch.arm()")
        page.wait_for_timeout(120 + 3 * (press % 6))  # each phase of the display's cycle in turn
        page.keyboard.press(keys[press % 2])
        delays.append(page.evaluate("stopwatch.delay"))
    return median(drawn) if (drawn := [delay for delay in delays if delay]) else None


def rate_of(cell: Locator, control: Locator, moves: int = 100) -> float:
    """Frames a second in a drag to and fro over the whole track. Each move changes the value."""
    page = cell.page
    cell.evaluate(STOPWATCH)
    x, y, left, right, places, climb = control.evaluate(TRACK)
    steps = min(places, 50)
    page.mouse.move(x if control.get_attribute("type") != "range" else left, y)
    page.mouse.down()
    page.mouse.move(left, y)
    page.wait_for_timeout(250)
    page.evaluate("stopwatch.count()")
    for sweep in range(-(-moves // steps)):
        page.mouse.move(left if sweep % 2 else right, y - climb * (sweep + 1), steps=steps)
    rate = page.evaluate("stopwatch.rate()")
    page.mouse.up()
    page.wait_for_timeout(200)
    return rate


def delayed_port(port: int, one_way_seconds: float) -> int:
    """A port that passes everything on to `port` and back, late."""

    async def carry(reader, writer):
        later = asyncio.get_running_loop().call_later
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                later(one_way_seconds, writer.write, data)
        later(one_way_seconds, writer.close)

    async def join(near_reader, near_writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(near_reader, far_writer), carry(far_reader, near_writer))

    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    starting = asyncio.run_coroutine_threadsafe(asyncio.start_server(join, "127.0.0.1", 0), loop)
    return starting.result().sockets[0].getsockname()[1]
