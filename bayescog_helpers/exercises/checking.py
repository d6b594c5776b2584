"""Exercises that say at once whether an answer is right and, if not, what went wrong."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any, Literal

import numpy as np

from bayescog_helpers.exercises.marking import (
    ARITHMETIC_HINT,
    agrees,
    distance,
    is_blank,
    plain,
    why_unreadable,
)

KEY_FOLDER = Path(__file__).parent / "keys"
written_keys: dict[str, dict[str, Any]] = {}


@dataclass(frozen=True, repr=False)
class Feedback:
    verdict: Literal["not tried", "right", "wrong"]
    message: str

    def __repr__(self) -> str:
        return f"{_HEADINGS[self.verdict]} {self.message}"

    def _repr_html_(self) -> str:
        return (
            f'<div role="status" style="border-left: 5px solid {_COLOURS[self.verdict]}; '
            f'padding: 4px 12px; max-width: 820px"><strong>{_HEADINGS[self.verdict]}</strong> '
            f'<span class="tex2jax_ignore">{escape(self.message)}</span></div>'
        )


_HEADINGS = {"not tried": "Not tried yet.", "right": "✓ Right.", "wrong": "✗ Not yet right."}
_COLOURS = {"not tried": "#868b94", "right": "#00916a", "wrong": "#d98000"}
_NOT_TRIED = Feedback("not tried", "Replace each ... with your answer, and run the cell again.")


def answer_key(
    name: str,
    answer: Any,
    *,
    hint: str,
    praise: str = "",
    mistakes: Iterable[tuple[Any, str]] = (),
    trials: Sequence[tuple[Any, ...]] = (),
) -> None:
    """Tell `check` the answer to an exercise: a number, a list of numbers, a word or a function.

    `mistakes` pairs each usual wrong answer with a message; any other gets the `hint`.
    A function, right or mistaken, is known by what it returns for each tuple in `trials`.
    """
    if callable(answer) != bool(trials):
        raise ValueError(
            f"Exercise {name!r}: give trials if, and only if, the answer is a function."
        )
    arguments = plain(trials)

    def results(candidate: Any) -> Any:
        return plain([_call(candidate, trial) for trial in arguments] if trials else [candidate])

    wrong = [{"answer": results(mistake), "message": message} for mistake, message in mistakes]
    key = {"trials": arguments, "answer": results(answer), "mistakes": wrong}
    key |= {"hint": hint, "praise": praise}
    for mistake in wrong:
        if _mark(mistake["answer"], key) != Feedback("wrong", mistake["message"]):
            raise ValueError(
                f"Exercise {name!r}: this mistake cannot be told from the answer, or from "
                f"another mistake: {mistake['message']}"
            )
    written_keys[name] = key


def check(name: str, answer: Any) -> Feedback:
    """Feedback on an answer. It never raises, so Run All carries on past a wrong one."""
    key = written_keys.get(str(name)) or _course_keys().get(str(name))
    if key is None:
        return Feedback("wrong", f"There is no exercise called {name!r}. Was the name changed?")
    if is_blank(answer):
        return _NOT_TRIED
    if not key["trials"]:
        return _mark([answer], key)
    if not callable(answer):
        return Feedback("wrong", "Give check the function itself: its name, with no brackets.")
    results = []
    for trial in key["trials"]:
        try:
            results.append(_call(answer, trial))
        except (Exception, SystemExit) as error:
            if "ellipsis" in str(error):  # arithmetic on a blank
                return _NOT_TRIED
            hint = ARITHMETIC_HINT if isinstance(error, ArithmeticError) else key["hint"]
            problem = f"{type(error).__name__}: {error}. {hint}"
            return Feedback("wrong", f"{_given(trial)}your function stopped with {problem}")
    return _mark(results, key)


def _mark(results: list[Any], key: dict[str, Any]) -> Feedback:
    if any(map(is_blank, results)):
        return _NOT_TRIED

    def fits(expected: list[Any], figures: int = 2) -> bool:
        return all(agrees(*pair, figures) for pair in zip(results, expected, strict=True))

    known = [(key["answer"], Feedback("right", key["praise"]))]
    known += [(wrong["answer"], Feedback("wrong", wrong["message"])) for wrong in key["mistakes"]]
    if fitting := [pair for pair in known if fits(pair[0])]:
        return min(fitting, key=lambda pair: sum(map(distance, results, pair[0])))[1]
    trials = key["trials"]
    for index, problem in enumerate(map(why_unreadable, results, key["answer"])):
        if problem:
            subject = f"{_given(trials[index])}the result" if trials else "The answer"
            return Feedback("wrong", f"{subject} {problem}")
    if not isinstance(key["answer"][0], str):
        rights = [np.asarray(right) for right in key["answer"]]
        are_shares = all(np.all((right >= 0) & (right <= 1)) for right in rights)
        if are_shares and fits([100.0 * right for right in rights]):
            return Feedback("wrong", "That is a percentage. Give it on a scale from 0 to 1.")
        if fits(rights, figures=1):
            return Feedback("wrong", "Close, but rounded too far. Keep three significant figures.")
        if not trials and rights[0].dtype.kind == "f":
            given = np.asarray(results[0], dtype=float)
            if np.allclose(given, rights[0], rtol=0.03, atol=0):
                advice = "Close. If you rounded along the way, keep more digits."
                return Feedback("wrong", f"{advice} {key['hint']}")
    if not trials:
        return Feedback("wrong", key["hint"])
    miss = list(map(agrees, results, key["answer"])).index(False)
    got = np.array2string(np.asarray(results[miss]), precision=4, threshold=12)
    return Feedback("wrong", f"{_given(trials[miss])}your function returned {got}. {key['hint']}")


def _call(function: Callable[..., Any], trial: Sequence[Any]) -> Any:
    with np.errstate(all="ignore"):  # an overflow shows in the result, and gets its own message
        return function(*(np.array(value) if isinstance(value, list) else value for value in trial))


def _given(trial: Sequence[Any]) -> str:
    arguments = ", ".join(map(repr, trial))
    return f"Given ({arguments[:120]}{'…' if len(arguments) > 120 else ''}), "


def _course_keys() -> dict[str, Any]:
    """The keys that the build gathered from the lessons, kept out of the learner's notebook."""
    files = [json.loads(path.read_bytes()) for path in KEY_FOLDER.glob("*.json")]
    return {name: key for keys in files for name, key in keys.items()}
