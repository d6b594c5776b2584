"""Find the header of a survey export, and the sample that each of its columns asks about."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from bayescog_helpers.classroom.spreadsheets import Row, decode, text_rows, workbook_sheets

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
_SUBHEADING = re.compile(r'\{"ImportId".*|(open-ended )?response|[(\[]?(%|per ?cent)[)\]]?', re.I)
_ASKS_FOR_PERCENT = re.compile(r"%|per ?cent|\b100\b", re.I)
NUMBER = re.compile(
    r"([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?)([\s\ufffd]*(?:%|per ?cent))?", re.I
)


class Question(NamedTuple):
    column: int
    heads: int
    tails: int
    asks_for_percent: bool


def unclear_columns(header: Row) -> set[int]:
    """Return the columns whose heading looks like a sample, but does not give just one."""
    return {
        column
        for column, heading in enumerate(header)
        if _LIKE_A_SAMPLE.search(heading) and not _QUIZ_COLUMN.search(heading)
    } - {question.column for question in questions_in(header)}


def is_another_header(row: Row, questions: list[Question]) -> bool:
    """Spot a form's second row of labels, or a header repeated where two files were joined."""
    return all(
        _SUBHEADING.fullmatch(row[column]) or _sample(row[column]) == (heads, tails)
        for column, heads, tails, _ in questions
    )


def _sample(heading: str) -> tuple[int, int] | None:
    """Return the heads and tails in a heading, if it gives exactly one count of each."""
    counts = sorted({(side.lower(), int(count)) for count, side in _COUNT.findall(heading)})
    if [side for side, _ in counts] != ["head", "tail"] or _COUNTS_AFTER_WORDS.search(heading):
        return None
    return counts[0][1], counts[1][1]


def questions_in(header: Row) -> list[Question]:
    return [
        Question(column, *sample, asks_for_percent=bool(_ASKS_FOR_PERCENT.search(heading)))
        for column, heading in enumerate(header)
        if (sample := _sample(heading)) and not _QUIZ_COLUMN.search(heading)
    ]


def check_one_column_each(questions: list[Question]) -> None:
    first_column: dict[tuple[int, int], int] = {}
    for column, heads, tails, _ in questions:
        if (first := first_column.setdefault((heads, tails), column)) != column:
            raise ValueError(
                f"Columns {column_name(first)} and {column_name(column)} both have the sample "
                f"{say_sample(heads, tails)}. Delete one, or take the sample out of its heading."
            )


class HeaderRow(NamedTuple):
    """A row that could be the header. Of two, the greater is the likelier."""

    questions: int
    answers_below: int
    headings: int
    number: int


def _likeliest_header(rows: Iterable[Row]) -> HeaderRow | None:
    top = list(islice(rows, HEADER_WITHIN))
    candidates = []
    for number, row in enumerate(top, start=1):
        if questions := questions_in(row):
            below = [r[q.column] for r in top[number:] for q in questions if q.column < len(r)]
            answers = sum(bool(NUMBER.fullmatch(cell)) for cell in below)
            candidates.append(HeaderRow(len(questions), answers, sum(map(bool, row)), number))
    return max(candidates, key=lambda candidate: candidate[:3], default=None)


def find_table(content: bytes) -> tuple[Row, list[tuple[int, Row]]]:
    """Return the header, and the rows under it with the numbers that a spreadsheet shows."""
    if content.startswith(b"PK\x03\x04"):
        sheets = enumerate(workbook_sheets(content), start=1)
        found = [(n, rows, header) for n, rows in sheets if (header := _likeliest_header(rows))]
        found = [sheet for sheet in found if sheet[2].answers_below] or found[:1]
        if len(found) > 1:
            raise ValueError(
                f"Sheets {found[0][0]} and {found[1][0]} both hold answers. Save one as CSV."
            )
        for _, rows, header in found:
            return _split_at(header, rows)
    else:
        text = decode(content)
        # The headings contain commas, so the separator is the one that finds the best header.
        headers = {s: _likeliest_header(text_rows(text, s, strict=False)) for s in "\t;,"}
        options = [(header, separator) for separator, header in headers.items() if header]
        if options:
            header, separator = max(options, key=lambda option: option[0][:3])
            headings, body = _split_at(header, text_rows(text, separator))
            _check_alignment(headings, body, separator)
            return headings, body
    raise ValueError(
        f"Found no questions in the first {HEADER_WITHIN} rows. Each question needs a column "
        'whose heading holds one sample, like "3 heads, 0 tails" (in a CSV file, with the '
        "quotation marks). Cells must be separated by commas, semicolons or tabs."
    )


def _split_at(header: HeaderRow, rows: Iterable[Row]) -> tuple[Row, list[tuple[int, Row]]]:
    filled = ((n, row) for n, row in enumerate(rows, start=1) if n >= header.number and any(row))
    (_, headings), *body = islice(filled, MAX_ANSWERS // header.questions + 2)
    if len(body) * header.questions > MAX_ANSWERS:
        raise ValueError(f"The file is past the limit of {MAX_ANSWERS:,} answers.")
    return headings, body


def _check_alignment(header: Row, body: list[tuple[int, Row]], separator: str) -> None:
    """Refuse a row with a separator too many, which moves answers under the wrong questions."""
    # Some programs end every row but the header with a separator.
    width = max(len(header), min((len(row) for _, row in body), default=0))
    for number, row in body:
        if len(row) > width or any(row[len(header) :]):
            raise ValueError(
                f"Row {number} runs past the last heading, into column {column_name(len(header))}. "
                f"Remove the extra {separator!r}, or put quotation marks round its cell."
            )
    # Taken as one cell, `id,3 heads, 0 tails` would make person 7's answer of 85 into 7.85.
    if len(header) == 1 and header[0].count(",") > 1 and any("," in row[0] for _, row in body):
        raise ValueError(
            "The only heading has commas that could also separate columns. "
            'Shorten it to the sample, with quotation marks: "3 heads, 0 tails".'
        )


def say_sample(heads: int, tails: int) -> str:
    return f"{heads} head{'s' * (heads != 1)}, {tails} tail{'s' * (tails != 1)}"


def column_name(column: int) -> str:
    """Name a column as spreadsheets do: 0 is A, and 26 is AA."""
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)
