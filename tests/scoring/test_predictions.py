import csv
import io
import json

import pytest

from longitude import Cohort, LongitudeError, Task
from longitude.scoring import read_predictions

REPLIES = {"a": 'Line one, "quoted"; café\u2028\n{"answer": 1}', "b": "x" * 200_000}
ROWS = [{"id": key, "response": value} for key, value in REPLIES.items()]
LINES = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)


def table(heading=("id", "response"), **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([heading, *REPLIES.items(), ("", "")])
    return text.getvalue()


FILES = {
    "lines": LINES.encode(),
    "bom, crlf and blank lines": ("\n" + LINES.replace("\n", "\r\n\r\n")).encode("utf-8-sig"),
    "two files with boms, joined": b"".join(json.dumps(row).encode("utf-8-sig") + b"\n" for row in ROWS),
    "utf-16": LINES.encode("utf-16"),
    "array": json.dumps(ROWS, indent=2).encode(),
    "csv": table().encode(),
    "csv from a spreadsheet": ("sep=;\r\n" + table((" ID", "Response "), delimiter=";")).encode("utf-8-sig"),
    "csv under a title": ("Run 3,\r\n\r\n" + table()).encode(),
    "fenced, with a comment": f"```json\n// run 3\n{LINES}```\n".encode(),
    "tabs": table(delimiter="\t").encode("utf-16"),
}


@pytest.mark.parametrize("name", FILES)
def test_every_form_reads_the_same(tmp_path, name):
    (tmp_path / "file").write_bytes(FILES[name])
    assert responses(tmp_path / "file") == REPLIES


def test_a_response_may_be_null_or_already_an_object(tmp_path):
    (tmp_path / "file").write_text('{"id": "a", "response": null}\n{"id": "b", "response": {"answer": 1}}')
    assert responses(tmp_path / "file") == {"a": None, "b": '{"answer": 1}'}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"id": "a", "response": ""}\n\n{"id": "a", "response": ""}', "line 3 repeats the id 'a' of line 1"),
        ('{"id": "a", "response": ""}\n{"id": "b", "resp', "line 2 is not valid JSON"),
        ('{"id": "a", "output": ""}', "line 1 lacks a response"),
        ("[1]", "item 1 lacks an id"),
        ("[" * 100_000, "nested too deeply"),
        ("hello", "neither JSON nor a CSV"),
        ("id,response\na,one, two", "row 2 has more cells"),
        ('id,response\na,"cut\nshort', "never closed"),
        ("PK\x03\x04", "archive or a workbook"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_names_its_fault(tmp_path, content, message):
    (tmp_path / "file").write_text(content)
    with pytest.raises(LongitudeError, match=message):
        read_predictions(tmp_path / "file")


def test_a_file_that_is_absent_or_too_large(tmp_path, monkeypatch):
    with pytest.raises(LongitudeError, match="Cannot read"):
        read_predictions(tmp_path / "file")
    (tmp_path / "file").write_bytes(FILES["lines"])
    monkeypatch.setattr("longitude.rows.MAX_BYTES", 1000)
    with pytest.raises(LongitudeError, match="over the limit"):
        read_predictions(tmp_path / "file")


def responses(path):
    return {key: each.response for key, each in read_predictions(path).items()}


def test_an_outcome_and_a_cost_are_read_where_they_are_ours(tmp_path):
    (tmp_path / "file").write_text("id,response,outcome,cost\na,x,refused,$0.5\nb,y,success,nan\nc,z,,-1\n")
    assert list(read_predictions(tmp_path / "file").values()) == [
        ("x", "refused", 0.5),
        ("y", None, None),
        ("z", None, None),
    ]


def test_a_reply_from_python_is_read_as_one_in_a_file_is(small):
    cohort = Cohort.open(small)
    one, other = cohort
    scores = cohort.score({one.id: {"answer": one.gold.answer}, other.id: float("nan")}).cases
    assert [(each.status, each.accuracy) for each in scores] == [("scored", 1), ("missing", 0)]
    assert one.score({"answer": one.gold.answer}).accuracy == 1
    sample = Task(cohort, "extraction")[0]
    assert sample.score({"answer": sample.gold.answer}).score == 1
    with pytest.raises(LongitudeError, match="cannot be a bytes"):
        one.score(b"484")
