"""Find the header of a survey export, and the sample that each of its columns asks about."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from bayescog_helpers.classroom.spreadsheets import Row, text_rows, unpack
from bayescog_helpers.drawing.wording import say_count

Body = list[tuple[int, Row]]  # each row with its number

MAX_ANSWERS = 2_000_000
HEADER_WITHIN = 100  # rows from the top

_GAP = r"[\s_\ufffd-]*"  # U+FFFD is what decoding leaves of a Windows-1252 non-breaking space
_COUNT = re.compile(rf"(?<!\d)(?<!\d[.,])(\d{{1,6}}){_GAP}(head|tail)s?(?![a-z])", re.I)
_COUNTS_AFTER_WORDS = re.compile(r"heads?[ :=]*\d+[ ,;]*tails?[ :=]*\d", re.I)
_LIKE_A_SAMPLE = re.compile(
    rf"(\d|\b(no|zero|one|two|three|four|five|six|seven|eight|nine|ten)){_GAP}(head|tail)s?\b"
    r"|\b(head|tail)s?[ :=]*\d+\W*(head|tail)|\d ?H\W*\d+ ?T\b",
    re.I,
)
# Google and Microsoft quizzes repeat each question's heading over its score and its feedback.
_QUIZ_COLUMN = re.compile(r"\[(score|feedback)\]$|^(points|feedback)\s+-\s", re.I)
# Qualtrics and SurveyMonkey put a row of labels under the questions, and people a row of units.
_SUBHEADING = re.compile(r"\{.ImportId.*|(open-ended )?response|[(\[]?(%|per ?cent)[)\]]?", re.I)
_ASKS_FOR_PERCENT = re.compile(r"%|per ?cent|\b100\b", re.I)
NUMBER = re.compile(
    r"([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?)([\s\ufffd]*(?:%|per ?cent))?", re.I
)


class Question(NamedTuple):
    column: int
    heads: int
    tails: int
    asks_for_percent: bool

    def __str__(self) -> str:
        return f"{say_count(self.heads, 'head')}, {say_count(self.tails, 'tail')}"


def _questions_in(header: Row) -> list[Question]:
    return [
        Question(column, *sample, asks_for_percent=bool(_ASKS_FOR_PERCENT.search(heading)))
        for column, heading in enumerate(header)
        if (sample := _sample(heading))
    ]


def _sample(heading: str) -> tuple[int, int] | None:
    """Return the heads and tails in a question's heading, if it gives just one count of each."""
    counts = sorted({(side.lower(), int(count)) for count, side in _COUNT.findall(heading)})
    if [side for side, _ in counts] != ["head", "tail"] or _COUNTS_AFTER_WORDS.search(heading):
        return None
    return None if _QUIZ_COLUMN.search(heading) else (counts[0][1], counts[1][1])


def find_table(content: bytes) -> tuple[Row, list[Question], dict[int, Row]]:
    """Return the header, its questions, and the rows below by the numbers a spreadsheet shows."""
    unpacked = unpack(content)
    rows: Iterable[Row]
    if isinstance(unpacked, str):
        # The headings contain commas, so the separator is the one that finds the best header.
        headers = {s: _likeliest_header(text_rows(unpacked, s, strict=False)) for s in "\t;,"}
        separator = max(headers, key=lambda separator: headers[separator][:3])
        found, rows = headers[separator], text_rows(unpacked, separator)
    else:
        found, rows = _sheet_of_answers(unpacked)
    if not found.questions:
        raise ValueError(
            f"Found no questions in the first {HEADER_WITHIN} rows. Each needs a column whose "
            'heading holds one sample, like "3 heads, 0 tails" (in a CSV file, with the quotation '
            "marks). Use .xlsx (not .xls), or text separated by commas, semicolons or tabs."
        )
    filled = ((n, row) for n, row in enumerate(rows, start=1) if n >= found.number and any(row))
    (_, header), *body = islice(filled, MAX_ANSWERS // found.questions + 2)
    if len(body) * found.questions > MAX_ANSWERS:
        raise ValueError(f"The file is past the limit of {MAX_ANSWERS:,} answers.")
    questions = _questions_in(header)
    if isinstance(unpacked, str):
        _check_alignment(header, questions, body, is_whole=unpacked.endswith(("\n", "\r")))
    padded = {number: row + [""] * (len(header) - len(row)) for number, row in body}
    _check_headings(header, list(padded.values()))
    return header, questions, {n: r for n, r in padded.items() if not _is_header(r, questions)}


class HeaderRow(NamedTuple):
    """A row that could be the header. Of two, the greater is the likelier."""

    questions: int = 0
    answers_below: int = 0
    headings: int = 0
    number: int = 0


def _likeliest_header(rows: Iterable[Row]) -> HeaderRow:
    top = list(islice(rows, HEADER_WITHIN))
    candidates = [HeaderRow()]
    for number, row in enumerate(top, start=1):
        if questions := _questions_in(row):
            answers = sum(_count_answers(below, questions) for below in top[number:])
            candidates.append(HeaderRow(len(questions), answers, sum(map(bool, row)), number))
    return max(candidates, key=lambda candidate: candidate[:3])


def _count_answers(row: Row, questions: list[Question]) -> int:
    return sum(q.column < len(row) and bool(NUMBER.fullmatch(row[q.column])) for q in questions)


def _sheet_of_answers(sheets: list[list[Row]]) -> tuple[HeaderRow, list[Row]]:
    headers = [_likeliest_header(rows) for rows in sheets]
    answered = [n for n, header in enumerate(headers) if header.answers_below]
    # A sheet of summaries, such as Mentimeter's, takes the questions one at a time.
    first, *others = [n for n in answered if headers[n].questions > 1] or answered or [0]
    if others:
        raise ValueError(f"Sheets {first + 1} and {others[0] + 1} hold answers. Save one as CSV.")
    return headers[first], sheets[first]


def _is_header(row: Row, questions: list[Question]) -> bool:
    """Spot a form's second row of labels, or a header repeated where two files were joined."""
    return all(
        _SUBHEADING.fullmatch(row[column]) or _sample(row[column]) == (heads, tails)
        for column, heads, tails, _ in questions
    )


def _check_headings(header: Row, rows: list[Row]) -> None:
    samples = [_sample(heading) for heading in header]
    for column, (heading, sample) in enumerate(zip(header, samples, strict=True)):
        if sample and (first := samples.index(sample)) != column:
            raise ValueError(
                f"Columns {column_name(first)} and {column_name(column)} both have the same "
                "sample. Delete one, or take the sample out of its heading."
            )
        unclear = not sample and _LIKE_A_SAMPLE.search(heading) and not _QUIZ_COLUMN.search(heading)
        if unclear and any(NUMBER.fullmatch(row[column]) for row in rows):
            raise ValueError(
                f"The heading of column {column_name(column)} does not give one clear sample. "
                'Write it like "3 heads, 0 tails", or delete the column.'
            )


def _check_alignment(header: Row, questions: list[Question], body: Body, *, is_whole: bool) -> None:
    """Refuse a row with a cell too many or too few: its answers may be under other questions."""
    # Some programs end every row but the header with a separator, and some only the header.
    widths = [len(row) for _, row in body if _count_answers(row, questions)] or [len(header)]
    most = max(len(header), min(widths))
    end = questions[-1].column + 1
    least = max(end, min(len(header), max(widths)))
    # If no number ever follows the last answer, a row that has one there has lost none.
    may_stop = is_whole and not any(NUMBER.fullmatch(row[end]) for _, row in body if row[end:])
    for number, row in body:
        too_long = len(row) > most or any(row[len(header) :])
        is_short = len(row) < least and not (may_stop and _count_answers(row, questions[-1:]))
        if too_long or (is_short and _count_answers(row, questions)):
            raise ValueError(
                f"Row {number} has {len(row)} cells under {len(header)} headings, so answers may "
                "have moved or been cut off. Correct it in a spreadsheet, and save it as .xlsx."
            )
    # Taken as one cell, `id,3 heads, 0 tails` would make person 7's answer of 85 into 7.85.
    if len(header) == 1 and header[0].count(",") > 1 and any("," in row[0] for _, row in body):
        raise ValueError(
            "The only heading has commas that could also separate columns. "
            'Shorten it to the sample, with quotation marks: "3 heads, 0 tails".'
        )


def column_name(column: int) -> str:
    """Name a column as spreadsheets do: 0 is A, and 26 is AA."""
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)
