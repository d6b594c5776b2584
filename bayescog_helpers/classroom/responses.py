"""Read a class's answers to the coin questionnaire. docs/class-files.md gives the rules.

Any cell might hold a name, so an error says where a cell is and never what it contains.
"""

import os
import re
from collections.abc import Iterable
from typing import IO, NamedTuple

import pandas as pd

from bayescog_helpers.classroom.spreadsheets import Row, read_bytes
from bayescog_helpers.classroom.survey_layout import NUMBER, Question, column_name, find_table
from bayescog_helpers.drawing.wording import say_count

PROBLEMS_SHOWN = 10

_FULL_WIDTH = str.maketrans("．，％", ".,%")  # as Chinese and Japanese keyboards type them
_SKIPPED = {"", "-", "na", "n/a", "nan", "null"}
_PREVIEW = re.compile(r"(status|response type): survey (preview|test)|.*channel: (preview|test)")
_CONTACT = re.compile(r"(e-?mail( address)?|username|student (id|number)|id number): .*[@\d].*")
_SUMMARY = re.compile(
    r"((class|grand|group|overall) )?(mean|average|avg|median|total|variance"
    r"|minimum|maximum|std|(st|std|standard)\W*(dev|deviation|error))s?\W*(\(.*\))?"
)
_SUMMARY_OR_NAME = re.compile(r"(m|n|s\.?d|se|sem|min|max|mode|sum|count)\W*")


class Answer(NamedTuple):
    question: Question
    number: float
    has_percent_sign: bool


def read_responses(path: str | os.PathLike[str] | IO[bytes]) -> pd.DataFrame:
    """Read a survey export (CSV, TSV, zip or xlsx) from a path or a binary file object.

    The file has a row for each person, and a heading such as "3 heads, 0 tails" over each
    column of answers: the probability that the coin favours heads, as 85, 85% or 0.85.

    Returns a row for each answer: person (1, 2, …), heads, tails and confidence (0 to 1).
    `.attrs["skipped"]` counts the blanks, and `.attrs["notes"]` says what rows were left out.
    An answer that is unreadable, out of range or ambiguous raises a ValueError.
    """
    header, questions, all_rows = find_table(read_bytes(path))
    rows, notes = _first_attempts(header, questions, all_rows)
    problems: dict[tuple[int, Question], ValueError] = {}
    people: dict[int, list[Answer]] = {}
    for number, row in rows.items():
        for question in _answered(row, questions):
            answers = people.setdefault(number, [])
            try:
                answers.append(_read_answer(question, row[question.column]))
            except ValueError as error:
                problems[number, question] = error
    _refuse_summaries(rows, people)

    class_scales = _scales(answer for answers in people.values() for answer in answers)
    records = []
    for person, (number, answers) in enumerate(people.items(), start=1):
        scales = _scales(answers)
        if not scales and not any(answer.has_percent_sign for answer in answers):
            scales = class_scales
        for answer in answers:
            question = answer.question
            try:
                confidence = round(_confidence(answer, scales), 12)  # so 66.9 / 100 is 0.669
                records.append((person, question.heads, question.tails, confidence))
            except ValueError as error:
                problems[number, question] = error
    if problems:
        raise ValueError(_describe(problems))
    if not records:
        raise ValueError(" ".join(["The file has the questions, but no answers.", *notes]))
    table = pd.DataFrame(records, columns=["person", "heads", "tails", "confidence"])
    table.attrs = {"skipped": len(rows) * len(questions) - len(records), "notes": notes}
    return table


def _answered(row: Row, questions: list[Question]) -> list[Question]:
    return [question for question in questions if row[question.column].lower() not in _SKIPPED]


def _first_attempts(
    header: Row, questions: list[Question], rows: dict[int, Row]
) -> tuple[dict[int, Row], list[str]]:
    """Return the rows without previews and retakes, and a sentence on each kind left out."""
    attempts: dict[str | int, list[tuple[bool, str, int]]] = {}
    for number, row in rows.items():
        cells = {heading.lower(): cell.lower() for heading, cell in zip(header, row, strict=False)}
        facts = [f"{heading}: {cell}" for heading, cell in cells.items()]
        if not any(map(_PREVIEW.fullmatch, facts)):
            who = next(filter(_CONTACT.fullmatch, facts), None)
            if "attempt" in cells:  # elsewhere, two people may share a name or an id
                who = who or cells.get("id") or cells.get("name")
            rank = not _answered(row, questions), cells.get("attempt", "").zfill(3), number
            attempts.setdefault(who or number, []).append(rank)
    firsts = sorted(min(ranks)[-1] for ranks in attempts.values())
    real = sum(map(len, attempts.values()))
    left_out = {"previews or tests": len(rows) - real, "retakes": real - len(firsts)}
    notes = [f"Left out {say_count(n, 'row')} of {kind}." for kind, n in left_out.items() if n]
    return {number: rows[number] for number in firsts}, notes


def _refuse_summaries(rows: dict[int, Row], people: dict[int, list[Answer]]) -> None:
    """Know a summary by its label or, in any language, as the average of the rows above it."""
    labels = {number: next(filter(None, rows[number])).lower() for number in people}
    table = pd.DataFrame([{a.question: a.number for a in each} for each in people.values()])
    table.index = pd.Index(list(people))
    is_average = (table - table.expanding().mean().shift()).abs().le(table / 1000).all(axis=1)
    averages = table[is_average & ~table.duplicated()].nunique(axis=1) > 3  # too varied for chance
    found = {n for n, label in labels.items() if _SUMMARY.fullmatch(label) or averages.get(n)}
    if found:
        found |= {n for n, label in labels.items() if _SUMMARY_OR_NAME.fullmatch(label)}
        lines = [f"Row {number} is a summary, not a person. Delete it." for number in sorted(found)]
        raise ValueError("\n".join(lines[:PROBLEMS_SHOWN]))


def _read_answer(question: Question, cell: str) -> Answer:
    if not (match := NUMBER.fullmatch(cell.translate(_FULL_WIDTH))):
        raise ValueError("this is not a number. Write it like 85%, or clear the cell to skip it.")
    number = float(match[1].replace(",", "."))
    if not 0 <= number <= 100:
        raise ValueError("this is out of range. Give a probability from 0% to 100%.")
    return Answer(question, number, has_percent_sign=bool(match[2]))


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
        return number / 100
    if number > 1:
        if "proportion" in scales:
            raise ValueError(f"{number:g} is ambiguous beside answers from 0 to 1. Add a % sign.")
        return number / 100
    if number == 1:
        if scales == {"proportion"}:
            return 1.0
        if scales == {"percent"} and (question.asks_for_percent or question.tails > question.heads):
            return 0.01
        raise ValueError("1 is ambiguous. Write 1% or 100%.")
    # After mostly heads, 0.85 follows the evidence, and 0.85% would be near certainty against it.
    if "percent" in scales and not (number > 0.5 and question.heads > question.tails):
        raise ValueError(f"{number:g} is ambiguous. Write {number:g}% or {100 * number:g}%.")
    return number


def _describe(problems: dict[tuple[int, Question], ValueError]) -> str:
    lines = [
        f"Row {row}, column {column_name(question.column)} ({question}): {problems[row, question]}"
        for row, question in sorted(problems)[:PROBLEMS_SHOWN]
    ]
    if len(problems) > PROBLEMS_SHOWN:
        lines.append(f"… and {len(problems) - PROBLEMS_SHOWN:,} more.")
    return "\n".join(["Correct the file, then load it again.", *lines])
