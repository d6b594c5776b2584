"""The HTML around a plot. Captions and messages are escaped, so typed text stays text."""

from html import escape
from importlib.resources import files

from bayescog_helpers.drawing.style import WIDTH_INCHES
from bayescog_helpers.explorer.scene import POINTS_PER_INCH

CAPTION_LETTERS = 220  # the room that is kept under every plot
STYLE = f"<style>{files(__package__).joinpath('explorer.css').read_text('utf-8')}</style>"


def back_layer(elements: str, height: float) -> str:
    spacer = "a few words " * (CAPTION_LETTERS // 12 + 1)
    svg = _svg(elements, height, 'aria-hidden="true"')
    return f'{svg}<p class="bayescog-caption bayescog-spacer">{spacer}</p>'


def front_layer(elements: str, height: float, caption: str) -> str:
    svg = _svg(elements, height, f'role="img" aria-label="{escape(caption)}"')
    return f'{svg}<p class="bayescog-caption">{escape(caption)}</p>'


def error_layer(message: str, height: float) -> str:
    return (
        f'<div class="bayescog-plot bayescog-error" role="alert" '
        f'style="aspect-ratio: {WIDTH_INCHES / height:.4f}">{escape(message)}</div>'
    )


def still_caption(caption: str, *, has_controls: bool) -> str:
    if not has_controls:
        return f'<p style="max-width: 860px">{escape(caption)}</p>'
    return (
        f'<p class="bayescog-still" style="max-width: 860px">At the opening settings: '
        f"{escape(caption)}<br><strong>No sliders? In JupyterLab, choose "
        "Run ▸ Run All Cells.</strong></p>"
    )


def _svg(elements: str, height: float, attributes: str) -> str:
    box = f"0 0 {WIDTH_INCHES * POINTS_PER_INCH:g} {height * POINTS_PER_INCH:g}"
    return f'<svg class="bayescog-plot" viewBox="{box}" {attributes}>{elements}</svg>'
