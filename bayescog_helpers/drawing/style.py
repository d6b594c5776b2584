"""The look of the course: each idea keeps one colour and one line style in every lesson."""

from typing import Any, NamedTuple

from matplotlib.rcsetup import cycler


class Role(NamedTuple):
    colour: str
    line: Any
    marker: str
    fill_opacity: float


# Line style, marker and fill differ as well as colour, so roles survive grey print
# and colour blindness.
ROLES = {
    "prior": Role("#2b8ccd", (0, (4, 2)), "s", 0.35),  # blue, dashed
    "likelihood": Role("#d98000", (0, (1, 1.3)), "^", 0.28),  # orange, dotted
    "posterior": Role("#4b2e83", "solid", "D", 0.85),  # purple, solid
    "prediction": Role("#00916a", (0, (7, 2)), "P", 0.55),  # green, long dashes
    "rival": Role("#c9356b", (0, (5, 1.5, 1, 1.5)), "X", 0.3),  # pink, dash-dot
    "data": Role("#1c1c22", "solid", "o", 0.7),  # black
    "neutral": Role("#868b94", "solid", "o", 0.35),  # grey
}
# Two more greys, for marks that should stand out from "neutral" or fall behind it.
LOOKS = ROLES | {
    "dark": Role("#565b66", "solid", "o", 1),
    "faint": Role("#bcc0c7", "solid", "o", 1),
}
COLOURS = {name: role.colour for name, role in LOOKS.items()}

WIDTH_INCHES = 8.6
PIXELS_PER_INCH = 100

MATPLOTLIB_STYLE: dict[Any, Any] = {
    "font.size": 12,
    "font.sans-serif": ["DejaVu Sans"],
    "text.color": COLOURS["data"],
    "figure.facecolor": "white",
    "axes.facecolor": "white",
    "axes.edgecolor": COLOURS["neutral"],
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlesize": 12,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.prop_cycle": cycler(color=[COLOURS[name] for name in ROLES]),
    "xtick.labelsize": 11,
    "ytick.labelsize": 11,
    "grid.color": "#e6e7eb",
    "legend.frameon": False,
    "legend.fontsize": 11.5,
    "legend.columnspacing": 1.1,
    "legend.handlelength": 2.3,
    "legend.handletextpad": 0.5,
    "lines.linewidth": 2.4,
    "figure.constrained_layout.h_pad": 0.06,
    "figure.constrained_layout.w_pad": 0.1,
    "svg.fonttype": "none",  # real text: quicker to draw, and a screen reader can find it
    "svg.hashsalt": "bayescog",  # the same picture gets the same ids
}
