"""A plot as a still picture: for readers with no kernel, for exports, and for nbval."""

from base64 import b64encode
from html import escape

from IPython.display import display

from bayescog_helpers.drawing.style import PIXELS_PER_INCH, WIDTH_INCHES

WIDTH = round(WIDTH_INCHES * PIXELS_PER_INCH)
_START_BUTTON = (
    '<button type="button" data-commandlinker-command="bayescog:start" style="padding: 6px 14px; '
    "font-size: 16px; font-weight: bold; color: white; background-color: #4b2e83; border: 0; "
    'border-radius: 6px; cursor: pointer">▶ Start the lesson</button>'
)
# A widget whose kernel has gone leaves an error message in the next output.
_HIDE_LOST_WIDGET = (
    "<style>:has(> * > .bayescog-still) + * .jupyter-widgets:not(:has(*)) { display: none }</style>"
)


def show_still(png: bytes | None, caption: str, *, of_explorer: bool) -> None:
    """Captions are escaped, so typed text stays text."""
    forms, metadata = {"text/plain": caption}, {}
    if png:
        forms["image/png"] = b64encode(png).decode()
        metadata["image/png"] = {"width": WIDTH, "alt": caption}
    display(forms, metadata=metadata, raw=True)
    html = f'<p class="tex2jax_ignore" style="max-width: {WIDTH}px">{escape(caption)}</p>'
    if of_explorer:
        start = f"<p>{_START_BUTTON} to get this picture's controls. It runs all the cells.</p>"
        html = f'<div class="bayescog-still">{_HIDE_LOST_WIDGET}{html}{start}</div>'
    display({"text/html": html}, raw=True)
