"""Drawing functions as learners write them, each of which could leave something behind."""

import numpy as np
import pandas as pd

x = np.linspace(0.1, 1, 20)


def fixed_limits(ax, n):
    ax.plot(x, x**n, label="curve")
    ax.fill_between(x, x**n, alpha=0.3)
    ax.set(xlim=(0, 1), ylim=(0, 1), title="Fixed")


def free_limits(ax, n):
    ax.plot(x, (n // 2 + 1) * x**n)


def one_free_limit(ax, n):
    ax.plot(x, n * x)
    ax.set_xlim(0, 1)
    ax.set_ylim(bottom=0)


def moving_limits_and_title(ax, n):
    ax.plot(x, x**n)
    ax.set(xlim=(0, 1 + n // 2), ylim=(0, 1), title=f"{n // 3} so far")


def things_that_come_and_go(ax, n):
    fixed_limits(ax, n)
    if n == 1:
        ax.set_ylabel("Only now")
        ax.grid()
    if n == 3:
        ax.spines["left"].set_visible(False)


def changing_legend(ax, n):
    ax.plot(x, x**n, label=f"group {n // 3}", color="red" if n == 1 else "blue")
    ax.set(xlim=(0, 1), ylim=(0, 1))


def own_legend(ax, n):
    fixed_limits(ax, n)
    ax.plot(x, 1 - x / (n + 1), label=f"n = {n}")
    if n != 2:
        ax.legend()


def bars_and_text(ax, n):
    ax.bar_label(ax.bar([0, 1, 2], [n, 1, 2], label="counts"))
    ax.annotate(f"<b>{n} & more</b>", (0, n), (1, 4), arrowprops={"arrowstyle": "->"})
    ax.errorbar([1], [3], yerr=n / 10, label="spread")
    ax.set(xlim=(-1, 3), ylim=(0, 6))


def named_bars(ax, n):
    ax.bar(["cold", "flu", "cancer"][:: 1 if n % 2 else -1], [1, 2, 3])
    ax.set(xlim=(-1, 3), ylim=(0, 6))


def tick_labels_from_bars(ax, n):
    ax.bar([0, 1], [1, n], tick_label=["a", f"b{n // 2}"])
    ax.set(xlim=(-1, 3), ylim=(0, 6))


def image(ax, n):
    ax.imshow(np.outer(x, x**n), interpolation="none")


def image_at_times(ax, n):
    if n < 2:
        image(ax, n)
    ax.set(xlim=(0, 19), ylim=(0, 19))


def colour_bar(ax, n):
    shown = ax.imshow(n * np.outer(x, x), interpolation="none")
    shown.figure.colorbar(shown)


def twin_axes(ax, n):
    fixed_limits(ax, n)
    ax.twinx().plot(x, -n * x)


def equal_aspect(ax, n):
    ax.scatter([0, 1, n / 10], [0, 1, 0.5], s=200)
    ax.axis("equal")


def log_scale(ax, n):
    ax.plot(x, x**n)
    ax.set(yscale="log" if n > 1 else "linear", xlim=(0, 1), ylim=(1e-3, 1))


def through_pandas(ax, n):
    pd.Series(x**n, name="series").plot(ax=ax)


def two_panels(left, right, n):
    fixed_limits(left, n)
    right.hist(x**n, bins=5, range=(0, 1))
    right.set(xlim=(0, 1), ylim=(0, 20))


DRAWINGS = [value for value in list(globals().values()) if callable(value)]
