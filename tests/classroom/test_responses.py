import csv
import io
import traceback
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from bayescog_helpers import read_responses
from bayescog_helpers.classroom import spreadsheets, survey_layout

HEADER = ["Name", "3 heads, 0 tails", "2 heads, 1 tail", "Comments"]
PEOPLE = [["Zoë", 85, 66.9, "fine"], ["Lee, Sam", 100, None, 'a "hard"\none'], ["José", 0, 50, ""]]
CLEAN = [(1, 3, 0, 0.85), (1, 2, 1, 0.669), (2, 3, 0, 1.0), (3, 3, 0, 0.0), (3, 2, 1, 0.5)]


def as_text(rows, separator=",", newline="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=newline).writerows(rows)
    return text.getvalue()


def as_xlsx(*sheets, number_format="General"):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        for row in sheet.iter_rows():
            for cell in row:
                cell.number_format = number_format
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(content, *names):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name in names:
            archive.writestr(name, content)
    return file.getvalue()


def read(content):
    if isinstance(content, list):
        content = as_text(content)
    return read_responses(io.BytesIO(content.encode() if isinstance(content, str) else content))


def assert_clean(table):
    assert list(table.columns) == ["person", "heads", "tails", "confidence"]
    assert list(table.itertuples(index=False, name=None)) == CLEAN
    assert table.attrs == {"skipped": 1, "notes": []}


def written(convert):
    return [
        [name, *(x if x is None else convert(x) for x in xs), note] for name, *xs, note in PEOPLE
    ]


ROWS = [HEADER, *PEOPLE]
TITLED = [["Coin study"], ["Samples such as 3 heads, 0 tails"], [], *ROWS]
FILES = {
    "csv": as_text(ROWS),
    "tsv": as_text(ROWS, "\t"),
    "decimal commas": as_text([HEADER, *written(lambda x: f"{x / 100:g}".replace(".", ","))], ";"),
    "windows line ends": as_text(ROWS, newline="\r\n"),
    "byte-order mark": as_text([row[1:] for row in ROWS]).encode("utf-8-sig"),
    "windows-1252": as_text([HEADER, *written(lambda x: f"{x}\xa0%")], ";")
    .replace("3 heads", "3\xa0heads")
    .encode("cp1252"),
    "utf-16": as_text(ROWS, "\t").encode("utf-16"),
    "utf-16, big end first": ("\ufeff" + as_text(ROWS)).encode("utf-16-be"),
    "zipped on a Mac": zipped(as_text(ROWS), "week 1/class.csv", "__MACOSX/week 1/._class.csv"),
    "upper case": as_text(ROWS).upper(),
    "stray spaces": as_text([HEADER, *written(lambda x: f"  {x} ")]).replace('",', '" , '),
    "title rows": as_text(TITLED),
    "empty rows": as_text([HEADER, [], PEOPLE[0], ["", " ", "", ""], *PEOPLE[1:], []]),
    "percent signs": as_text([HEADER, *written(lambda x: f"{x}%")]),
    "full width": as_text([HEADER, *written(lambda x: f"{x}％".replace(".", "．"))]),
    "proportions": as_text([HEADER, *written(lambda x: x / 100)]),
    "n/a": as_text(ROWS).replace("100,,", "100,N/A,"),
    "a comment left off": as_text([HEADER, *PEOPLE[:2], PEOPLE[2][:3]]),
    "every comment left off": as_text([HEADER, *(row[:3] for row in PEOPLE)]),
    "xlsx with ragged rows": as_xlsx([HEADER, PEOPLE[0], PEOPLE[1][:2], PEOPLE[2]]),
    "trailing separators": as_text([HEADER, *([*row, ""] for row in PEOPLE)]),
    "joined files": as_text([HEADER, PEOPLE[0], HEADER, *PEOPLE[1:]]),
    "units row": as_text([HEADER, ["", "%", "(%)", ""], *PEOPLE]),
    "surveymonkey": as_text([HEADER, ["", "Response", "Open-Ended Response", ""], *PEOPLE]),
    "qualtrics": as_text(
        [["Q1", "Q2", "Q3", "Q4"], HEADER, [f'{{"ImportId":"QID{n}"}}' for n in range(4)], *PEOPLE]
    ),
    "google quiz": as_text(
        [[*HEADER, f"{HEADER[1]} [Score]", f"{HEADER[1]} [Feedback]"]]
        + [[*row, "0.00 / 1", ""] for row in PEOPLE]
    ),
    "microsoft quiz": as_xlsx(
        [[*HEADER, f"Points - {HEADER[1]}", f"Feedback - {HEADER[1]}"]]
        + [[*row, 0, None] for row in PEOPLE]
    ),
    "essay question": as_text(
        [[*HEADER[:3], "Which is surer: 3 heads, 0 tails or 19 heads, 14 tails?"], *PEOPLE]
    ),
    "xlsx": as_xlsx(TITLED),
    "xlsx with notes first": as_xlsx([["We asked about 3 heads, 0 tails"]], ROWS),
    "xlsx percent cells": as_xlsx([HEADER, *written(lambda x: x / 100)], number_format="0.0%"),
    "xlsx with % as a label": as_xlsx(ROWS, number_format='0"%"'),
}


@pytest.mark.parametrize("kind", FILES)
def test_files_as_people_save_them_give_the_clean_result(kind):
    assert_clean(read(FILES[kind]))


def test_a_path_or_an_upload_can_be_read_twice(tmp_path):
    path = tmp_path / "class.txt"
    path.write_bytes(FILES["xlsx"])
    upload = io.BytesIO(FILES["xlsx"])
    for source in (path, str(path), upload, upload):
        assert_clean(read_responses(source))


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    "heading",
    [
        "Q7. A coin favours one side 3 times in 5; you see 11 heads and 1 tail. How likely, 0-100?",
        "How likely is it to favour heads? [11 Heads,\n1 Tails]",
        "1 tail, 11 heads",
        "q_11_heads_1_tail",
    ],
)
def test_the_sample_is_found_inside_a_heading(heading, separator):
    table = read(as_text([["id", heading], [7, "85,5"]], separator))
    assert table.to_numpy().tolist() == [[1, 11, 1, 0.855]]


def test_someone_who_answers_nothing_is_counted_but_takes_no_number():
    table = read([HEADER, ["Ann", "", ""], ["Bo", 70, 60]])
    assert table.person.tolist() == [1, 1]
    assert table.attrs["skipped"] == 2


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([[85, 60], [0.85, 0.5]], [0.85, 0.6, 0.85, 0.5]),  # each person keeps to one scale
        ([[85, 60], [1, 0.6]], [0.85, 0.6, 1, 0.6]),
        ([[0.9, 0.6], [1, 1]], [0.9, 0.6, 1, 1]),  # nobody in the class uses percentages
        ([[0.85, 60]], [0.85, 0.6]),
        ([["1%", "0.5%"], [5, 60]], [0.01, 0.005, 0.05, 0.6]),
        ([["100%", 0.5]], [1, 0.5]),
    ],
)
def test_scales_that_are_clear(rows, expected):
    assert read([HEADER[1:3], *rows]).confidence.tolist() == expected


@pytest.mark.parametrize("heading", ["3 heads, 0 tails (0 to 100)", "0 heads, 3 tails"])
def test_1_is_one_percent_when_the_question_and_the_person_both_point_that_way(heading):
    assert read([[heading, HEADER[2]], [1, 60]]).confidence.tolist() == [0.01, 0.6]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([[1, 60]], "Row 2, column A .*Write 1% or 100%"),
        ([[1, 1]], "Row 2, column B .*1 is ambiguous"),
        ([[85, 60], [0.8, 0.6], [1, 0]], "Row 4, column A .*1 is ambiguous"),
        ([[0.8, 0.6], ["85%", 1]], "Row 3, column B .*1 is ambiguous"),
        ([[85, 0.5]], r"Row 2, column B .*Write 0.5% or 50%"),
        ([[0.8, 1.2]], "Row 2, column B .*1.2 is ambiguous"),
    ],
)
def test_scales_that_are_ambiguous(rows, message):
    with pytest.raises(ValueError, match=message):
        read([HEADER[1:3], *rows])


def test_a_fraction_is_ambiguous_where_under_one_percent_would_be_sensible():
    with pytest.raises(ValueError, match=r"Write 0.8% or 80%"):
        read([["0 heads, 9 tails", HEADER[2]], [0.8, 60]])


@pytest.mark.parametrize("save", [as_text, as_xlsx])
@pytest.mark.parametrize(
    ("answer", "cause"),
    [(text, "not a number") for text in ["likely", "80-90", "3/5", "<50", "inf", "#REF!", True]]
    + [(number, "out of range") for number in [101, -5, "120%", "1e999"]],
)
def test_a_bad_answer_is_located_as_a_spreadsheet_shows_it(save, answer, cause):
    with pytest.raises(ValueError, match=rf"Row 9, column C \(2 heads, 1 tail\): .*{cause}"):
        read(save([*TITLED, [], ["Ann", 70, answer, ""]]))


def test_a_windows_1252_dash_is_not_dropped_from_an_answer():
    with pytest.raises(ValueError, match="Row 2, column B"):
        read(as_text([HEADER, ["Ann", "–50", 60]]).encode("cp1252"))


def test_problems_are_listed_together():
    with pytest.raises(ValueError, match=r"(?s)Row 2, column AB.*Row 11, .*and 15 more"):
        read([["x"] * 27 + [HEADER[1]]] + [[""] * 27 + ["?"]] * 25)


NAME, STUDENT_NUMBER = "Zelda", "20481234"
BAD_FILES = {
    "not a number": [HEADER, [NAME, NAME, 60]],
    "out of range": [HEADER, [NAME, STUDENT_NUMBER, 60]],
    "Columns B and E both": [[*HEADER, f"{NAME}: 3 heads, 0 tails"], [NAME, 70, 60, "", 80]],
    "column E does not give one clear": [[*HEADER, "5 heads, no tails"], [NAME, 70, 60, "", 80]],
    "column D does not give": [[*HEADER[:3], "Sample 1 Heads 3 Tails 0"], [NAME, 70, 60, 80]],
    "column A does not": [["Bias 3 heads to 2 tails. 5 heads, 0 tails?", HEADER[1]], [70, 60]],
    "Row 5 is a summary": [*ROWS, ["Average", 61.7, 58.5]],
    "Row 5 has 5 cells under 4 headings": as_text(ROWS) + f"{NAME},0,85,60,\n",
    "Row 2 has a quotation mark": as_text([HEADER]) + f'"{NAME},70,60,\n"Bo",80,60,\n',
    "commas that could also separate": "id,3 heads, 0 tails\n7,85\n",
    "Found no questions": [[NAME, "Q1"], [NAME, 70]],
    "no questions in the first 100": b"",
    "no answers": [HEADER],
    "not .xls": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0" + NAME.encode("utf-16-le"),
    "Row 3 has 2 cells": [HEADER, PEOPLE[0], [NAME, 60], PEOPLE[2]],
    "Row 2 has 3 cells": [HEADER, [NAME, 60, ""], PEOPLE[0]],
    "Row 3 has 3 cells": [[*HEADER[:3], "Age"], ["Ann", 70, 60, 19], [NAME, 60, 20]],
    "Row 5 has 3 cells": as_text(ROWS) + f"{NAME},70,6",
    "damaged workbook": FILES["xlsx"][:900],
    "zip archive": zipped(FILES["csv"], f"{NAME}.csv", "other.csv"),
    "Sheets 2 and 3": as_xlsx(ROWS, ROWS),
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_errors_name_the_cause_and_never_a_person(message):
    with pytest.raises(ValueError, match=message) as caught:
        read(BAD_FILES[message])
    shown = "".join(traceback.format_exception(caught.value))
    assert NAME not in shown
    assert STUDENT_NUMBER not in shown


EXPORTS = Path(__file__).with_name("exports")  # made-up people, in the layouts of survey tools
TYPED = [
    [70, 85, 55, 80, 60, 65, 82, 62, 92, 56, 72, 60],
    [65, 90, 52, 75, 55, 60, 80, 58, 95, 55, 70, 58],
    [75, 80, 50, 85, 66, 62, 78, 60, 88, 54, 68, 61],
]


@pytest.mark.parametrize(
    ("name", "notes"),
    [
        ("expected.csv", []),
        ("google_forms.csv.zip", []),
        ("mentimeter_open.xlsx", []),
        ("qualtrics_legacy_importid.csv", []),
        ("qualtrics_utf16.tsv", []),
        ("qualtrics_preview_rows.csv", ["Left out 2 rows of previews or tests."]),
        ("canvas_two_attempts.csv", ["Left out 1 row of retakes."]),
    ],
)
def test_the_exports_of_survey_tools(name, notes):
    table = read_responses(EXPORTS / name)
    assert table.confidence.tolist() == [answer / 100 for row in TYPED for answer in row]
    assert table.person.tolist() == [1] * 12 + [2] * 12 + [3] * 12
    assert table.heads.tolist() == [6, 3, 9, 4, 19, 2, 7, 10, 5, 5, 11, 3] * 3
    assert table.attrs == {"skipped": 0, "notes": notes}


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("short_row.csv", "Row 4 has 12 cells"),
        ("cut_off.csv", "Row 4 has 7 cells"),
        ("summary_rows.csv", "Row 5 is a summary.*\nRow 6 is a summary"),
    ],
)
def test_exports_with_rows_that_would_mislead(name, message):
    with pytest.raises(ValueError, match=message):
        read_responses(EXPORTS / name)


@pytest.mark.parametrize(
    ("headings", "cells", "kept"),
    [
        ("Email Address", ["a@example.org", "b@example.org", "A@example.org"], [70, 80]),
        ("Student ID", ["17", "17", "18"], [70, 90]),
        ("Name,Attempt", ["Ann,10", "Ann,9", "Bo,2"], [80, 90]),
        ("name,id,attempt", ["Ann,1,1", "Ann,2,1", "Ann,2,2"], [70, 80]),
        ("Response Type,Distribution Channel", ["1,preview", "0,email", "2,test"], [80]),
        ("Status", ["IP Address", "Survey Preview", "Spam"], [70, 90]),
        ("ID,Email,Name", ["1,anonymous,Ann"] * 3, [70, 80, 90]),  # as in joined files
        ("Student number,Comments", ["n/a,test", "n/a,preview", ","], [70, 80, 90]),
        ("Name", ["Max", "Min", "SD"], [70, 80, 90]),
    ],
)
def test_which_rows_are_people(headings, cells, kept):
    rows = [f"{cell},{answer}" for cell, answer in zip(cells, [70, 80, 90], strict=True)]
    table = read("\n".join([f'{headings},"3 heads, 0 tails"', *rows]))
    assert table.confidence.tolist() == [answer / 100 for answer in kept]
    assert bool(table.attrs["notes"]) == (len(kept) < 3)


def test_an_attempt_with_no_answers_gives_way_to_the_next():
    table = read([["id", "attempt", HEADER[1]], [7, 1, ""], [7, 2, 80]])
    assert table.confidence.tolist() == [0.8]


SIX = [["Name", *(f"{heads} heads, 0 tails" for heads in range(2, 8))]]
SIX += [["Ann", *row[:6]] for row in TYPED]


@pytest.mark.parametrize("label", ["", "M", "Mittelwert"])
def test_an_average_is_known_by_its_numbers(label):
    with pytest.raises(ValueError, match="Row 5 is a summary.*\nRow 6 is a summary"):
        read([*SIX, [label, 70, 85, 52.3, 80, 60.3, 62.3], ["SD", 5, 5, 2.5, 5, 5.5, 2.5]])


@pytest.mark.parametrize("label", ["Class mean:", "AVG", "Std. Dev.", "STDEV", "Mean (%)"])
@pytest.mark.parametrize("number", [20, 210])
def test_a_summary_is_known_by_its_label(label, number):
    with pytest.raises(ValueError, match="Row 5 is a summary"):
        read([*SIX, [label, *[number] * 6]])


@pytest.mark.parametrize("answers", [[TYPED[0][:6]] * 3, [[0] * 6, [100] * 6, [50] * 6]])
def test_people_who_agree_or_never_vary_are_not_taken_for_an_average(answers):
    assert read([SIX[0][1:], *answers]).person.max() == 3


@pytest.mark.parametrize("source", [io.StringIO("text"), b"bytes", None])
def test_other_sources_are_refused(source):
    with pytest.raises(ValueError, match="path, or a binary file object"):
        read_responses(source)


def test_a_file_past_the_size_limit_is_refused_without_being_read_through():
    upload = io.BytesIO(b"x" * (spreadsheets.MAX_BYTES + 1000))
    with pytest.raises(ValueError, match="limit of 20 MB"):
        read_responses(upload)
    assert upload.tell() == spreadsheets.MAX_BYTES + 1


@pytest.mark.parametrize(
    ("module", "limit"),
    [
        (spreadsheets, "MAX_CELLS"),
        (spreadsheets, "MAX_UNPACKED_BYTES"),
        (survey_layout, "MAX_ANSWERS"),
    ],
)
def test_limits_on_what_a_file_unpacks_to(monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 5)
    with pytest.raises(ValueError, match="past the limit"):
        read(FILES["xlsx"])


def test_a_file_at_the_limit_of_answers_is_read_whole(monkeypatch):
    monkeypatch.setattr(survey_layout, "MAX_ANSWERS", 6)
    assert_clean(read(ROWS))
