"""What a learner is told about an answer, and how it looks in a notebook."""

from dataclasses import dataclass, field, replace
from html import escape
from typing import Literal

from IPython.core.getipython import get_ipython
from IPython.display import display

_LOOKS = {
    "right": ("✓ Right.", "#00916a"),
    "wrong": ("✗ Not yet right.", "#d98000"),
    "not tried": ("Not tried yet.", "#868b94"),
    "not checked": ("Not checked.", "#868b94"),
}


@dataclass(frozen=True, repr=False)
class Feedback:
    verdict: Literal["right", "wrong", "not tried", "not checked"]
    message: str
    _shown_in_cell: int | None = field(default=None, compare=False)

    def __repr__(self) -> str:
        return f"{_LOOKS[self.verdict][0]} {self.message}"

    def _repr_html_(self) -> str:
        heading, colour = _LOOKS[self.verdict]
        return (
            f'<div role="status" style="border-left: 5px solid {colour}; '
            f'padding: 4px 12px; max-width: 820px"><strong>{heading}</strong> '
            f'<span class="tex2jax_ignore">{escape(self.message)}</span></div>'
        )

    def _ipython_display_(self) -> None:
        # Jupyter calls this for a cell's last line, where the feedback may have shown already.
        if self._shown_in_cell != _running_cell():
            display({"text/plain": repr(self), "text/html": self._repr_html_()}, raw=True)


def shown(feedback: Feedback) -> Feedback:
    """In a notebook, show the feedback now, and return a copy that this cell will not repeat."""
    feedback._ipython_display_()
    return replace(feedback, _shown_in_cell=_running_cell())


def _running_cell() -> int | None:
    return getattr(get_ipython(), "execution_count", None)
