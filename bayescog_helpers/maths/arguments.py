"""Reads the arguments of one call, so that their labels and shapes fit together."""

import reprlib
from collections import Counter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bayescog_helpers.maths.validation import Allowed, Floats, as_numbers, check_range

# What an axis lists. Those that list cases come first, and are named from the right, as they
# broadcast. A DataFrame has at most two.
CASE_AXES = ("row of cases", "case")

# For each kind of axis: the first argument that labelled it, and that argument's pandas Index.
Labels = dict[str, tuple[str, Any]]


class Sample(NamedTuple):
    """Observations on the last axis. A masked one has the value 0, and is not `kept`."""

    values: NDArray[Any]
    kept: NDArray[np.bool_] | bool
    size: Any  # how many are kept, in each case


class Arguments:
    """Gives each argument back as a plain array, in the order of the first to have labels."""

    def __init__(self, labels: Labels | None = None, **shapes: tuple[int, ...]) -> None:
        self.labels = dict(labels or {})
        self.shapes = shapes

    def read(self, name: str, values: Any, allowed: Allowed, *last_axes: str) -> Floats:
        """Return floats, which cannot overflow. Any axes before `last_axes` list cases."""
        is_plain = isinstance(values, int | float) and abs(values) < 1e100 and not allowed.whole
        if is_plain and allowed.low <= values <= allowed.high:  # the usual case, made quick
            return np.asarray(float(values))
        array = self._arrange(name, values, last_axes)
        if isinstance(array, np.ma.MaskedArray):
            raise ValueError(
                f"{name} has a masked value, and only observations can be left out. "
                "Fill it in, or remove its place from every argument."
            )
        check_range(name, array, allowed)
        return array.astype(float, copy=False)

    def read_sample(self, name: str, values: ArrayLike, allowed: Allowed) -> Sample:
        """Return the observations on the last axis, leaving out any that are masked."""
        array = np.atleast_1d(self._arrange(name, values, ("observation",)))
        sample = Sample(array, True, array.shape[-1])
        if isinstance(array, np.ma.MaskedArray):
            sample = Sample(array.filled(0), ~np.ma.getmaskarray(array), array.count(axis=-1))
        check_range(name, sample.values, allowed)
        return sample

    def _arrange(self, name: str, values: Any, last_axes: tuple[str, ...]) -> NDArray[Any]:
        array = as_numbers(name, values)
        if hasattr(values, "columns") and array.shape[1:] == (1,) and len(last_axes) < 2:
            array = array[:, 0]  # table[["rt"]] means the same as table["rt"]
        if hasattr(values, "iloc"):  # a pandas Series or DataFrame
            for axis, kind in enumerate((*CASE_AXES, *last_axes)[-array.ndim :]):
                if kind != "observation" or array.ndim == 1:
                    array = array.take(self._order(name, values, axis, kind), axis=axis)
            self._check_observations_are_not_cases()
        self._check_shape(name, array.shape[: max(array.ndim - len(last_axes), 0)])
        return array

    def _order(self, name: str, table: Any, axis: int, kind: str) -> Any:
        """Return the positions along `axis` that put its labels in the agreed order."""
        found = table.axes[axis]
        first, wanted = self.labels.setdefault(kind, (name, found))
        if found.names != wanted.names and Counter(found.names) == Counter(wanted.names):
            found = found.reorder_levels(wanted.names)  # a MultiIndex, grouped the other way
        if found.equals(wanted):
            return np.arange(len(found))
        if set(found) != set(wanted):
            if any(set(other) == set(wanted) for other in table.axes):
                raise ValueError(
                    f"{name} looks transposed: the labels of {first} should be on its "
                    f"{('rows', 'columns')[axis]}. Swap its rows and columns with .T."
                )
            problem = (
                f"differ: only {first} has {_only_in(wanted, found)}, "
                f"and only {name} has {_only_in(found, wanted)}"
            )
        elif not (found.is_unique and wanted.is_unique):
            problem = "cannot be matched, because some repeat"
        else:
            places = {label: place for place, label in enumerate(found)}
            return [places[label] for label in wanted]
        raise ValueError(
            f"The labels of {first} and {name} {problem}. Give both the same labels, "
            "or use .to_numpy() to match them by position."
        )

    def _check_observations_are_not_cases(self) -> None:
        """Two columns of one table look paired, yet every case would get all the observations."""
        if not {"observation", "case"} <= self.labels.keys():
            return
        (data, observations), (other, cases) = self.labels["observation"], self.labels["case"]
        if len(cases) > 1 and set(observations) == set(cases):
            raise ValueError(
                f"{data} and {other} have the same labels, but {data} would be read as one sample "
                f"that every case shares. If that is right, pass {data}.to_numpy(). For one "
                f"observation in each case, pass {data}.to_numpy()[:, None], in the same order. "
                "To pool observations with different settings, update on one at a time."
            )

    def _check_shape(self, name: str, cases: tuple[int, ...]) -> None:
        if not cases:
            return
        self.shapes[name] = cases
        try:
            np.broadcast_shapes(*self.shapes.values())
        except ValueError:
            found = ", ".join(f"{each} {shape}" for each, shape in self.shapes.items() if shape)
            raise ValueError(
                f"The shapes do not match: {found}. Give each one value, or one for every case."
            ) from None


def _only_in(these: Any, those: Any) -> str:
    others = set(those)
    return reprlib.repr([label for label in these if label not in others])
