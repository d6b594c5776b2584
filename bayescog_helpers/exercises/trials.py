"""Trying a learner's function on one set of arguments."""

import copy
import dis
import inspect
import io
import itertools
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from types import FrameType
from typing import Any

import numpy as np

SECONDS_ALLOWED = 20  # for each call; the course's solutions need thousandths of a second
LAPS_ALLOWED = 50  # a few slow steps are not an endless loop, however long they take


class EndlessLoop(BaseException):
    """Not an Exception, so that the learner's own `except Exception` lets it through."""


@dataclass(frozen=True)
class Outcome:
    result: Any = None
    error: BaseException | None = None
    warnings: str = ""  # NumPy's, such as "overflow encountered in exp"


def try_out(
    function: Callable[..., Any], trial: Sequence[Any], is_right: Callable[[Any], bool]
) -> Outcome:
    """The function's best outcome, whether it wants whole numbers as floats or as integers."""
    outcomes = []
    for arguments in itertools.product(*map(_forms, trial)):
        outcome = call(function, arguments)
        if outcome.error is None and is_right(outcome.result):
            return outcome
        outcomes.append(outcome)
    # Report the learner's own slip, not one that our choice of type caused.
    return min(outcomes, key=lambda each: (bool(each.error), _is_about_types(each.error)))


def call(function: Callable[..., Any], trial: Sequence[Any]) -> Outcome:
    arguments = [np.array(each) if isinstance(each, list) else copy.copy(each) for each in trial]
    warnings, debugger = io.StringIO(), sys.gettrace()
    try:
        with np.errstate(all="log", call=warnings):
            sys.settrace(_loop_watcher())
            return Outcome(function(*arguments), None, warnings.getvalue())
    except (Exception, SystemExit) as error:
        return Outcome(None, error, warnings.getvalue())
    finally:
        sys.settrace(debugger)


def _forms(argument: Any) -> Iterator[Any]:
    """`x /= 2` and `np.zeros_like(x)` need an array of floats, and `table[x]` one of integers."""
    array = np.array(argument if isinstance(argument, list) else None)
    if array.dtype.kind in "if" and np.all((array == array.round()) & (abs(array) < 2**31)):
        yield from (array.astype(float), array.astype(int))
    else:
        yield argument


def _is_about_types(error: BaseException | None) -> bool:
    return bool(re.search("cast|integer", str(error)))


def _loop_watcher() -> Callable[..., Any]:
    """A trace function that ends a loop which runs too long. It needs no signal and no thread."""
    deadline, laps = time.monotonic() + SECONDS_ALLOWED, 0

    def count_lap() -> None:
        nonlocal laps
        laps += 1
        if laps > LAPS_ALLOWED and time.monotonic() > deadline:
            raise EndlessLoop

    def on_call(frame: FrameType, *_: Any) -> Callable[..., Any] | None:
        if "site-packages" in frame.f_code.co_filename:
            return None  # a library's loops can be trusted, and run faster unwatched
        if frame.f_code.co_flags & inspect.CO_GENERATOR:
            count_lap()  # a generator is called again for each item
        place = -1

        def on_line(frame: FrameType, event: str, _: Any) -> Callable[..., Any]:
            nonlocal place
            if frame.f_lasti <= place and event in ("line", "opcode"):  # back at a loop's top
                count_lap()
            place = frame.f_lasti
            return on_line

        # In Python 3.11, `while True: pass` is one jump to itself, which starts no new line.
        frame.f_trace_opcodes = bytes([dis.opmap["JUMP_BACKWARD"], 1]) in frame.f_code.co_code
        return on_line

    return on_call
