"""Read a class's answers to the coin questionnaire. docs/class-files.md gives the rules.

Any cell might hold a name, so an error says where a cell is and never what it contains.
"""

import os
import re
from collections.abc import Iterable, Iterator
from typing import IO, NamedTuple

import pandas as pd

from bayescog_helpers.classroom.spreadsheets import Row, read_bytes
from bayescog_helpers.classroom.survey_layout import (
    NUMBER,
    Question,
    check_one_column_each,
    column_name,
    find_table,
    is_another_header,
    questions_in,
    say_sample,
    unclear_columns,
)

PROBLEMS_SHOWN = 10

_SUMMARY = re.compile(r"(class |grand )?(mean|average|median|total)s?:?", re.I)
_FULL_WIDTH = str.maketrans("．，％", ".,%")  # as Chinese and Japanese keyboards type them
_SKIPPED = {"", "-", "na", "n/a", "nan", "null"}


class Answer(NamedTuple):
    question: Question
    number: float
    has_percent_sign: bool


class Person(NamedTuple):
    row: int
    answers: list[Answer]


# A row number, a column index and what is wrong there.
Problem = tuple[int, int, str]


def read_responses(path: str | os.PathLike[str] | IO[bytes]) -> pd.DataFrame:
    """Read a survey export (CSV, TSV or xlsx) from a path or a binary file object.

    The file has a row for each person, and a column for each question, whose heading holds
    the sample ("3 heads, 0 tails"). An answer is the probability that the coin favours heads,
    as 85, 85% or 0.85.

    Returns a row for each answer: person (1, 2, …), heads, tails and confidence (0 to 1).
    `.attrs["skipped"]` counts the answers left blank. An answer that is unreadable, out of
    range or ambiguous raises a ValueError with its row and column.
    """
    header, rows = find_table(read_bytes(path))
    questions = questions_in(header)
    check_one_column_each(questions)
    problems: list[Problem] = []
    people = list(_read_people(header, questions, rows, problems))

    class_scales = _scales(answer for person in people for answer in person.answers)
    records = []
    for number, person in enumerate((person for person in people if person.answers), start=1):
        scales = _scales(person.answers)
        if not scales and not any(answer.has_percent_sign for answer in person.answers):
            scales = class_scales
        for answer in person.answers:
            question = answer.question
            try:
                records.append(
                    (number, question.heads, question.tails, _confidence(answer, scales))
                )
            except ValueError as error:
                problems.append((person.row, question.column, str(error)))
    if problems:
        raise ValueError(_describe(problems, questions))
    if not records:
        raise ValueError("The file has the questions, but no answers under them.")
    table = pd.DataFrame(records, columns=["person", "heads", "tails", "confidence"])
    table.attrs["skipped"] = len(people) * len(questions) - len(records)
    return table


def _scales(answers: Iterable[Answer]) -> set[str]:
    """Return the scales that these answers clearly use where they leave out the % sign."""
    return {
        "proportion" if number < 1 else "percent"
        for _, number, has_percent_sign in answers
        if not has_percent_sign and (0 < number < 1 or number >= 10)
    }


def _confidence(answer: Answer, scales: set[str]) -> float:
    """Return an answer from 0 to 1, given the scales of the answers beside it."""
    question, number, has_percent_sign = answer
    if has_percent_sign or number == 0 or number >= 10:
        return round(number / 100, 12)  # rounded so that 66.9 and 0.669 are the same float
    if number > 1:
        if "proportion" in scales:
            raise ValueError(
                f"{number:g} is ambiguous beside answers from 0 to 1. Write it with a % sign."
            )
        return round(number / 100, 12)
    if number == 1:
        if scales == {"proportion"}:
            return 1.0
        if scales == {"percent"} and (question.asks_for_percent or question.tails > question.heads):
            return 0.01
        raise ValueError("1 is ambiguous. Write 1% or 100%.")
    # After mostly heads, 0.85 follows the evidence, and 0.85% would be near certainty against it.
    if "percent" in scales and not (number > 0.5 and question.heads > question.tails):
        raise ValueError(
            f"{number:g} is ambiguous beside percentages. Write {number:g}% or {100 * number:g}%."
        )
    return round(number, 12)


def _read_people(
    header: Row, questions: list[Question], rows: Iterable[tuple[int, Row]], problems: list[Problem]
) -> Iterator[Person]:
    """Yield each person's readable answers, and add the rest to `problems`."""
    unclear = unclear_columns(header)
    for number, row in rows:
        row = row + [""] * (len(header) - len(row))
        if is_another_header(row, questions):
            continue
        label = next(cell for cell in row if cell)
        if _SUMMARY.fullmatch(label):
            problems.append(
                (number, row.index(label), "a summary is not a person. Delete the row.")
            )
            continue
        for column in unclear:
            if NUMBER.fullmatch(row[column]):
                raise ValueError(
                    f"The heading of column {column_name(column)} does not give one clear sample. "
                    'Write it like "3 heads, 0 tails", or delete the column.'
                )
        answers = []
        for question in questions:
            try:
                if row[question.column].lower() not in _SKIPPED:
                    answers.append(_read_answer(question, row[question.column]))
            except ValueError as error:
                problems.append((number, question.column, str(error)))
        yield Person(number, answers)


def _read_answer(question: Question, cell: str) -> Answer:
    if not (match := NUMBER.fullmatch(cell.translate(_FULL_WIDTH))):
        raise ValueError("this is not a number. Write it like 85%, or clear the cell to skip it.")
    number = float(match[1].replace(",", "."))
    if not 0 <= number <= 100:
        raise ValueError("this is out of range. Give a probability from 0% to 100%.")
    return Answer(question, number, has_percent_sign=bool(match[2]))


def _describe(problems: list[Problem], questions: list[Question]) -> str:
    samples = {q.column: f" ({say_sample(q.heads, q.tails)})" for q in questions}
    lines = [
        f"Row {row}, column {column_name(column)}{samples.get(column, '')}: {what}"
        for row, column, what in sorted(problems)[:PROBLEMS_SHOWN]
    ]
    if len(problems) > PROBLEMS_SHOWN:
        lines.append(f"… and {len(problems) - PROBLEMS_SHOWN:,} more.")
    return "\n".join(["Correct the file, then load it again.", *lines])
