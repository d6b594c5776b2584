"""Exercises that say at once whether an answer is right and, if not, what went wrong."""

import json
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from bayescog_helpers.exercises import advice
from bayescog_helpers.exercises.feedback import Feedback, shown
from bayescog_helpers.exercises.marking import (
    agrees,
    distance,
    is_blank,
    is_words,
    plain,
    read,
    storable,
    why_unreadable,
)
from bayescog_helpers.exercises.trials import EndlessLoop, Outcome, call, try_out

KEY_FOLDER = Path(__file__).parent / "keys"
written_keys: dict[str, dict[str, Any]] = {}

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
    """Tell `check` the answer to an exercise: a number, a word, a list of either, or a function.

    `mistakes` pairs each usual wrong answer with a message; any other gets the `hint`.
    A function, right or mistaken, is known by what it returns for each tuple in `trials`.
    """

    def refusal(problem: str) -> ValueError:
        return ValueError(f"Exercise {name!r}: {problem}")

    def results(candidate: Any) -> list[Any]:
        if callable(candidate) != bool(arguments):
            raise refusal("give trials if, and only if, the answer and its mistakes are functions.")
        outcomes = [_for_key(candidate, trial) for trial in arguments] or [Outcome(candidate)]
        for outcome in outcomes:
            if outcome.error:
                raise refusal(f"a function stopped with {outcome.error!r}.") from outcome.error
            if storable(outcome.result) is None:
                kinds = "a number, a word, or a list or table of just one of those kinds"
                raise refusal(f"{outcome.result!r} cannot be marked. Use {kinds}.")
        return [storable(outcome.result) for outcome in outcomes]

    arguments = plain(list(trials))
    if not all(isinstance(trial, list) for trial in arguments):
        raise refusal("each trial is a tuple of arguments, such as (3,) or (3, 0.5).")
    wrong: list[dict[str, Any]] = [
        {"answer": results(mistake), "message": message} for mistake, message in mistakes
    ]
    key = {"trials": arguments, "answer": results(answer), "mistakes": wrong}
    key |= {"hint": hint, "praise": praise}
    for mistake in wrong:
        if _recognise(mistake["answer"], key) != Feedback("wrong", mistake["message"]):
            problem = "this mistake cannot be told from the answer, or from another mistake"
            raise refusal(f"{problem}: {mistake['message']}")
    if (own := _mark(answer, key)).verdict != "right":
        raise refusal(f"the answer would not pass its own check, which says: {own}")
    written_keys[str(name)] = key


def check(name: str, answer: Any) -> Feedback:
    """Show feedback on an answer, and return it. A wrong answer does not stop Run All."""
    key = written_keys.get(str(name)) or _course_keys().get(str(name))
    if key is None:
        causes = "The name may have been changed, or its key may not be loaded or installed."
        return shown(Feedback("not checked", f"There is no exercise called {name!r}. {causes}"))
    return shown(_mark(answer, key))


def _mark(answer: Any, key: dict[str, Any]) -> Feedback:
    if is_blank(answer):
        return _NOT_TRIED
    if not key["trials"]:
        return _judge([Outcome(answer)], key)
    if not callable(answer):
        return Feedback("wrong", "Give check the function itself: its name, with no brackets.")
    outcomes = []
    for trial, right in zip(key["trials"], key["answer"], strict=True):
        try:
            outcomes.append(try_out(answer, trial, partial(agrees, expected=right)))
        except EndlessLoop:
            problem = "your function ran for so long that it was stopped. Does every loop end?"
            return Feedback("not checked", _given(trial) + problem)
        if (error := outcomes[-1].error) is not None:
            if "ellipsis" in str(error):  # arithmetic on a blank
                return _NOT_TRIED
            is_arithmetic = isinstance(error, ArithmeticError) or "math domain" in str(error)
            trouble = f"{outcomes[-1].warnings} {error}"
            hint = advice.on_arithmetic(trouble) if is_arithmetic else key["hint"]
            problem = f"your function stopped with {type(error).__name__}: {error}. {hint}"
            return Feedback("wrong", _given(trial) + problem)
    return _judge(outcomes, key)


def _judge(outcomes: list[Outcome], key: dict[str, Any]) -> Feedback:
    results = [outcome.result for outcome in outcomes]
    trials, rights, hint = key["trials"], key["answer"], key["hint"]
    if is_blank(results):
        return _NOT_TRIED
    if feedback := _recognise(results, key):
        return feedback
    for index, problem in enumerate(map(_why_unusable, outcomes, rights)):
        if problem:
            subject = f"{_given(trials[index])}the result" if trials else "The answer"
            return Feedback("wrong", f"{subject} {problem}")
    if message := advice.on_scale_or_rounding(results, rights, hint):
        return Feedback("wrong", message)
    if not trials:
        return Feedback("wrong", advice.on_hand_work(results[0], rights[0], hint))
    miss = list(map(agrees, results, rights)).index(False)
    got = np.array2string(read(results[miss], rights[miss]), precision=4, threshold=12)
    return Feedback("wrong", f"{_given(trials[miss])}your function returned {got}. {hint}")


def _recognise(results: list[Any], key: dict[str, Any]) -> Feedback | None:
    """The feedback for the answer, or the listed mistake, that these results are."""

    def fits(expected: list[Any], figures: int = 2) -> bool:
        return all(agrees(*pair, figures) for pair in zip(results, expected, strict=True))

    known = [(key["answer"], Feedback("right", key["praise"]))]
    known += [(wrong["answer"], Feedback("wrong", wrong["message"])) for wrong in key["mistakes"]]
    fitting = [(sum(map(distance, results, each)), said) for each, said in known if fits(each)]
    if not fitting:
        return None
    gap, nearest = min(fitting, key=lambda pair: pair[0])
    # 0.03 is 0.0298 to two figures, but it is also 0.03125 to one.
    could_be_a_mistake = any(fits(wrong["answer"], figures=1) for wrong in key["mistakes"])
    if gap > 1e-6 and fits(key["answer"]) and could_be_a_mistake:
        problem = "Rounded like this, the right answer looks the same as a common mistake."
        return Feedback("wrong", f"{problem} Give more digits.")
    return nearest


def _why_unusable(outcome: Outcome, right: Any) -> str:
    if problem := why_unreadable(outcome.result, right):
        return problem
    if is_words(right) or np.all(np.isfinite(read(outcome.result, right)) | ~np.isfinite(right)):
        return ""
    return f"is not a finite number. {advice.on_arithmetic(outcome.warnings)}"


def _for_key(function: Any, trial: Sequence[Any]) -> Outcome:
    """The outcome with the trial as it is written, unless integers would spoil it."""
    as_written, with_floats = call(function, trial), try_out(function, trial, lambda _: True)
    return (
        as_written if storable(as_written.result) == storable(with_floats.result) else with_floats
    )


def _given(trial: Sequence[Any]) -> str:
    arguments = ", ".join(map(repr, trial))
    return f"Given ({arguments[:120]}{'…' if len(arguments) > 120 else ''}), "


def _course_keys() -> dict[str, Any]:
    """The keys that the build gathered from the lessons, kept out of the learner's notebook."""
    files = [json.loads(path.read_bytes()) for path in KEY_FOLDER.glob("*.json")]
    return {name: key for keys in files for name, key in keys.items()}
