"""Works an explorer as its view does, with no browser, for tests and benchmarks."""

from typing import Any

import numpy as np

from bayescog_helpers.explorer.controls import Control
from bayescog_helpers.explorer.widget import Explorer


class StandInView:
    """Settings are in the drawing function's terms. `shown` is what a view would have on show."""

    def __init__(self, explorer: Explorer) -> None:
        self.explorer = explorer
        self.draw, self.controls, self.shape = explorer.draw, explorer.controls, explorer.shape
        self.opening = {name: each.read(each.opening) for name, each in self.controls.items()}
        self.settings = dict(self.opening)
        self.shown = dict(explorer.opening["frame"])

    def set(self, **settings: Any) -> dict:
        self.settings |= settings
        return self.request()

    def request(self, **extra: Any) -> dict:
        values = {name: as_sent(self.controls[name], v) for name, v in self.settings.items()}
        reply = self.explorer.answer({"view": "stand-in", "values": values, **extra})
        if "caption" in reply:
            self.shown.pop("error", None)
        self.shown |= reply
        return reply

    @property
    def error(self) -> str | None:
        return self.shown.get("error")

    @property
    def caption(self) -> str:
        return self.error or self.shown["caption"]

    @property
    def picture(self) -> str:
        return self.shown["backdrop"]["svg"] + self.shown["front"]

    def positions(self, name: str) -> list:
        """What a control can be set to, from one end to the other."""
        control, opening = self.controls[name], self.opening[name]
        look = control.look
        ruler = self.shown["backdrop"]["rulers"].get(str(look.get("panel")))
        match control.kind:
            case "slider" | "play":
                places = range(look["last"] + 1)
                return [control.read(look["low"] + place * look["step"]) for place in places]
            case "switch":
                return [False, True]
            case "textbox":
                return ["", opening[: len(opening) // 2], opening, " ".join([opening] * 5)]
            case "picks":
                return [[], *([each] for each in control.options), list(control.options)]
            case "point":
                return list(zip(ruler["x"][::2], ruler["y"][::2], strict=True))
            case "sketch":
                low, high, places = ruler["y"][0], ruler["y"][-1], np.arange(len(opening))
                cliffs = [np.where(places < edge, high, low) for edge in places]
                return [*cliffs, np.where(places % 2, high, low), np.full(len(places), high)]
        return list(control.options)


def as_sent(control: Control, value: Any) -> Any:
    """The inverse of `Control.read`. It refuses a value that the control cannot reach."""
    if control.kind in ("ladder", "choice"):
        return next(i for i, each in enumerate(control.options) if each is value or each == value)
    if control.kind == "picks":
        return [name in value for name in control.options]
    if control.kind in ("slider", "play") and value != control.opening:
        place = (value - control.look["low"]) / control.look["step"]
        if abs(place - round(place)) > 1e-6 or not 0 <= round(place) <= control.look["last"]:
            raise ValueError(f"{control.label!r} cannot reach {value}")
    return value
