"""The notebooks that explorers are timed against: one plot, written in each library's best way."""

MODEL = """
import ipywidgets as widgets
import numpy as np

theta = np.linspace(0.001, 0.999, 400)
names = ["prior", "likelihood", "posterior"]

def curves(heads):
    prior, likelihood = theta**4 * (1 - theta) ** 4, theta**heads * (1 - theta) ** (100 - heads)
    return [y / y.mean() for y in (prior, likelihood, prior * likelihood)]

control = widgets.IntSlider(50, 10, 90, description="Heads")
"""
PLOT = """
    lines = [ax.plot(theta, y, label=name)[0] for y, name in zip(curves(heads), names)]
    ax.set(xlim=(0, 1), ylim=(0, 15), xlabel="θ", ylabel="Density")
"""
PEERS = {
    "floor": """
word = widgets.HTML("50")
control.observe(lambda change: setattr(word, "value", str(change.new)), "value")
widgets.VBox([control, word])
""",
    "interact": f"""
import matplotlib.pyplot as plt

@widgets.interact(heads=control)
def draw(heads):
    figure, ax = plt.subplots(figsize=(8.6, 3.5))
    {PLOT}
    ax.legend(loc="upper left")
    plt.show()
""",
    "ipympl": f"""
%matplotlib widget
import matplotlib.pyplot as plt

with plt.ioff():
    heads = control.value
    figure, ax = plt.subplots(figsize=(8.6, 3.5))
    {PLOT}
    ax.legend(loc="upper left")

def update(change):
    for line, y in zip(lines, curves(change.new)):
        line.set_ydata(y)
    figure.canvas.draw_idle()

control.observe(update, "value")
widgets.VBox([control, figure.canvas])
""",
    "bqplot": """
import bqplot

scales = {"x": bqplot.LinearScale(min=0, max=1), "y": bqplot.LinearScale(min=0, max=15)}
lines = bqplot.Lines(x=theta, y=curves(50), scales=scales, labels=names, display_legend=True)
axes = [
    bqplot.Axis(scale=scales["x"], label="θ"),
    bqplot.Axis(scale=scales["y"], label="Density", orientation="vertical"),
]
plot = bqplot.Figure(marks=[lines], axes=axes, layout={"width": "860px", "height": "350px"})
control.observe(lambda change: setattr(lines, "y", np.array(curves(change.new))), "value")
widgets.VBox([control, plot])
""",
    "explore": f"""
from bayescog_helpers import explore, slider

def draw(ax, heads):
    {PLOT}
    return f"After {{heads}} heads in 100 flips."

explore(draw, {{"heads": slider("Heads", 10, 90, value=50)}})
""",
}
# The server spares explorers a cost. Here it spares every widget, so that they race on equal terms.
SERVER_CONFIG = """
import bayescog_helpers.nodelay
bayescog_helpers.nodelay.EXPLORER_REQUEST = b'"comm_id"'
"""
BARE = """
import ipywidgets
import matplotlib.pyplot as plt
import scipy.stats

plt.plot([0, 1]);
"""
