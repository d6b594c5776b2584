"""The course's data sets, and tables for showing numbers."""

from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any

import pandas as pd
from IPython.display import display

DATA_FOLDER = Path(__file__).parents[1] / "data"


def load_data(name: str) -> pd.DataFrame:
    """One of the course's data sets. Its source and exactness come along in `.attrs`."""
    names = sorted(path.stem for path in DATA_FOLDER.glob("*.csv"))
    if name not in names:
        raise ValueError(f"There is no data set called {name!r}. Choose from: {', '.join(names)}.")
    path = DATA_FOLDER / f"{name}.csv"
    notes = [line[2:] for line in path.read_text("utf-8").splitlines() if line.startswith("# ")]
    table = pd.read_csv(path, skiprows=len(notes))
    table.attrs.update(note.split(": ", 1) for note in notes)  # type: ignore[misc]
    return table


def show_source(table: pd.DataFrame) -> None:
    """Say where a table from `load_data` came from, and how exact it is."""
    text = f"Source: {table.attrs['source']} Exactness: {table.attrs['exactness']}"
    html = f'<p style="max-width: 860px"><small>{escape(text)}</small></p>'
    display({"text/html": html, "text/plain": text}, raw=True)


def show_table(columns: Mapping[str, Any] | pd.DataFrame, *, digits: int = 3) -> None:
    """Show {heading: column} as a table, with fractions given to `digits` decimal places."""
    table = pd.DataFrame(columns)
    options: dict[str, Any] = {"index": False, "float_format": f"{{:z.{digits}f}}".format}
    forms = {
        "text/html": table.to_html(border=0, **options),
        "text/plain": table.to_string(**options),
    }
    display(forms, raw=True)
