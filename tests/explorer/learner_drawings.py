"""Drawing functions as learners write them, each of which could leave something behind."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib import patches, ticker
from mpl_toolkits.axes_grid1 import make_axes_locatable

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


def labelled_contours(ax, n):
    ax.contour(x, x, np.outer(x, x ** (n + 1))).clabel()
    ax.set(xlim=(0, 1), ylim=(0, 1))


def filled_contours(ax, n):
    ax.contourf(x, x, np.outer(x, x ** (n + 1)))


def colour_bar_for_the_axes(ax, n):
    plt.colorbar(ax.pcolormesh(x, x, np.outer(x, x**n)), ax=ax)


def colour_bar_in_divided_axes(ax, n):
    side = make_axes_locatable(ax).append_axes("right", size="5%", pad=0.05)
    ax.figure.colorbar(ax.imshow(np.outer(x, x**n)), cax=side)


def legend_outside(ax, n):
    fixed_limits(ax, n)
    ax.plot(x, 1 - x, label="long " * (n // 2 + 1))
    ax.legend(loc="upper left", bbox_to_anchor=(1, 1))


def text_that_leaves_the_axes(ax, n):
    fixed_limits(ax, n)
    ax.text(0.3 * n, 0.5, "far out")


def title_over_all(ax, n):
    fixed_limits(ax, n)
    if n != 1:
        ax.figure.suptitle(f"All {n // 3}")


def figure_legend(ax, n):
    fixed_limits(ax, n)
    ax.figure.legend(loc="outside right upper")


def grid_over_an_image(ax, n):
    image(ax, n)
    ax.grid(color="red", linewidth=3)


def grid_between_marks(ax, n):
    ax.bar([0.2, 0.6], [n / 5, 0.9], width=0.3)
    fixed_limits(ax, n)
    ax.grid(color="black")


def ticks_that_point_in(ax, n):
    fixed_limits(ax, n)
    ax.tick_params(direction="in", length=12)


def title_through_a_mark(ax, n):
    [line] = ax.plot(x, x**n)
    ax.set(xlim=(0, 1), ylim=(0, 1))
    if n < 3:
        line.axes.set_title(f"n = {n // 2}")


def title_edited_afterwards(ax, n):
    title = ax.set_title("Edited")
    ax.set(xlim=(0, 1), ylim=(0, 1))
    if n in (0, 3):
        title.set_color("red")


def log_axis_with_one_limit(ax, n):
    ax.plot(x, np.r_[0, x[1:] ** (n + 1)])
    ax.set_yscale("log")
    ax.set_ylim(top=2)


def log_axis_with_a_limit_of_zero(ax, n):
    ax.semilogy(x, x ** (n + 1))
    ax.set(xlim=(0, 1), ylim=(0, 2))


def tick_labels_by_keyword(ax, n):
    ax.bar(x=[0, 1 + n // 2], height=[1, n], tick_label=["a", "b"])
    ax.set(xlim=(-1, 4), ylim=(0, 6))


def scatter_in_the_legend(ax, n):
    ax.scatter(x, x, marker="os^"[n % 3], s=20 + 60 * (n // 3), label="points")


def dashes_in_the_legend(ax, n):
    ax.plot(x, x, dashes=(n + 1, 2), label="dashes")


def error_bars_in_the_legend(ax, n):
    ax.errorbar(x, x, yerr=0.1, ecolor="rb"[n % 2], label="spread")


def shared_axes(left, right, n):
    right.sharey(left)
    left.plot(x, n * x)
    right.plot(x, -x)


def histogram_through_pandas(ax, n):
    pd.Series(x**n).hist(ax=ax)


def pandas_with_no_axes_given(ax, n):
    pd.Series(x**n).plot()


def turned_tick_labels(ax, n):
    fixed_limits(ax, n)
    if n % 2:
        plt.setp(ax.get_xticklabels(), rotation=45)


def through_pyplot(ax, n):
    plt.plot(x, x**n)
    plt.title(f"Part {n // 3}")
    plt.ylim(0, 1)


def pyplot_on_the_first_panel(left, right, n):
    plt.plot(x, x)
    plt.sca(left)
    plt.plot(x, x**n)
    plt.ylim(0, 1)


def reading_the_limits(ax, n):
    ax.plot(x, (n + 1) * x)
    ax.text(0.5, ax.get_ylim()[1] / 2, "half")
    ax.set(xlim=(0, 1), ylim=(0, 7))


def labelled_then_inverted(ax, n):
    ax.bar_label(ax.bar([0, 1], [n + 1, 2]), padding=6)
    ax.set(xlim=(-1, 2), ylim=(8, 0))


def bars_that_stick_to_zero(ax, n):
    if n % 2:
        ax.bar([0.5], [1], width=1)
    else:
        ax.plot([0, 1], [0, 1])


def limits_set_and_then_freed(ax, n):
    ax.plot(x, (n + 1) * x)
    ax.set(xlim=(0, 1), ylim=(0, 1))
    ax.axis("tight")


def ticks_beyond_the_limits(ax, n):
    fixed_limits(ax, n)
    ax.set_xticks([0, 1 + n // 2])


def percent_ticks(ax, n):
    fixed_limits(ax, n)
    if n > 1:
        ax.yaxis.set_major_formatter(ticker.PercentFormatter(1))


def coloured_background(ax, n):
    fixed_limits(ax, n)
    if n % 2:
        (ax.figure if n == 1 else ax).patch.set_facecolor("yellow")


def a_style_of_its_own(ax, n):
    if n == 3:
        plt.rcParams["axes.titlesize"] = 20
    fixed_limits(ax, n)


def dates(ax, n):
    ax.plot(np.datetime64("2020-01-01") + np.arange(20) * (n + 1), x)


def inset(ax, n):
    fixed_limits(ax, n)
    ax.inset_axes([0.1, 0.6, 0.3, 0.3]).plot(x, -(x**n))


def pie_and_boxes(left, right, n):
    left.pie([n + 1, 2], labels=["a", "b"])
    right.boxplot([x**n, x])


def shapes_and_stems(ax, n):
    ax.add_patch(patches.Circle((n / 5, 0.5), 0.2, hatch="//", fill=False))
    ax.stem(x, x**n)
    ax.axhline(n / 5)
    ax.axvspan(0, n / 10, alpha=0.2)
    ax.set(xlim=(0, 1), ylim=(0, 1))


def many_markers(ax, n):
    ax.plot(x, np.where(x > 0.9, np.nan, x**n), "o", fillstyle="left", alpha=0.5)
    ax.set(xlim=(0, 0.5), ylim=(0, 1), ylabel=r"$\theta^n$")


def no_axes_at_all(ax, n):
    ax.text(0.5, 0.1 * n + 0.2, "alone")
    ax.axis("off")


DRAWINGS = [v for v in list(globals().values()) if getattr(v, "__module__", "") == __name__]
