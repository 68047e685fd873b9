"""`longitude mcp`, through the SDK's own client."""

import json
import os
import re
import sys

import anyio
import pytest
from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client

from longitude import Cohort, LongitudeError, Task
from longitude.chart_text import papers
from longitude.ehr.tools import TOOLS
from longitude.scoring.predictions import Appender, read_predictions
from tests.replies import hop_documents


def talk(work, *arguments):
    """`work` is given the instructions, the tools' names and a way to call them."""

    async def main():
        command = ["-m", "longitude", "mcp", *map(str, arguments)]
        server = StdioServerParameters(command=sys.executable, args=command, env=dict(os.environ))
        with anyio.fail_after(120):
            async with stdio_client(server, errlog=sys.__stderr__) as streams, ClientSession(*streams) as client:

                async def call(tool, refused=False, **given):
                    result = await client.call_tool(tool, given)
                    assert result.is_error == refused, result.content
                    return result.content[0].text

                opening = await client.initialize()
                await work(opening.instructions, [each.name for each in (await client.list_tools()).tools], call)

    anyio.run(main)


def test_a_pharmacist_reviews_a_chart_and_is_refused_the_rest(few):
    case = Cohort.open(few)[0]
    patient, whole = case.record.bundle["entry"][0]["resource"], {p.id: p.text for p in papers(case.record.text)}

    async def review(instructions, tools, call):
        assert "pharmacist" in instructions and tools == list(TOOLS)
        assert patient["id"] in await call("search_patients", query=patient["name"][0]["family"])
        own = {"patient_id": patient["id"]}
        assert "By kind:" in await call("open_chart", **own)
        heading, _, drugs = (await call("view_medications", **own)).partition("\n\n")[0].partition("\n")
        key = heading.split()[0]
        note = await call("view_encounter_detail", encounter_id=key, **own)
        assert drugs in note and drugs in whole[key] and len(note) < len(whole[key]) - 100
        assert re.match(r"D\w+ \| ", await call("search_chart", query=drugs[:200], **own))
        assert "Lab report" in await call("view_results", **own)
        assert "may not see imaging" in await call("view_results", True, result_type="imaging", **own)
        assert "may not see the section plan" in await call("view_section", True, section="plan", **own)
        assert "query (required)" in await call("search_chart", True, **own)
        assert "Try open_chart" in await call("open_charts", True)
        assert "outside an episode" in await call("submit_answer", True, answer="4")

    talk(review, few, "--role", "pharmacist")


def test_an_episodes_answer_is_added_once_to_a_file_that_scores(few, tmp_path):
    (case, other), out = Cohort.open(few)[:2], tmp_path / "predictions.jsonl"
    out.write_text(json.dumps({"id": other.id, "response": "no idea"}))  # with no end of line

    async def work(instructions, tools, call):
        assert case.question in instructions and tools[9:] == ["submit_answer"]
        text = await call("view_encounter_detail", encounter_id=case.gold.evidence[0][0].document)
        assert case.gold.evidence[0][0].quote in text and text.endswith("[Actions left: 0]")
        assert "No action is left" in await call("open_chart", True)
        await call("submit_answer", answer=json.dumps(case.gold.answer), evidence=hop_documents(case))
        assert case.id in read_predictions(out)
        assert "is over" in await call("submit_answer", True, answer="4")

    talk(work, few, "--role", "attending", "--sample", case.id, "--out", out, "--actions", 1)
    assert {each.id: each.score for each in Task(few).score(out).cases if each.status != "missing"} == {
        case.id: 1,
        other.id: 0,
    }


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"id": "c1", "response": "4"}\n', "already has a reply"),
        (b"id,response\nc2,4\n", "not a file of predictions"),
        (b'[{"id": "c2", "response": "4"}]', "not a file of predictions"),
        ('{"id": "c2", "response": "4"}'.encode("utf-16-le"), "not a file of predictions"),
        (b'{"id": "c2", "resp', "not valid JSON"),
        (b'{"id": "c1-a20e", "response": "B"}', "another task"),
    ],
)
def test_a_file_that_an_answer_would_spoil_is_refused_at_the_start(data, cause, tmp_path):
    (out := tmp_path / "out").write_bytes(data)
    with pytest.raises(LongitudeError, match=cause):
        Appender(out, "c1", ["c1", "c2"])
    assert out.read_bytes() == data


def test_episodes_at_once_share_a_new_file(tmp_path):
    first, second = (Appender(tmp_path / "out.jsonl", key, "ab") for key in "ab")
    second("two\nlines \ud800")
    first("one")
    replies = {key: each.response for key, each in read_predictions(tmp_path / "out.jsonl").items()}
    assert replies == {"a": "one", "b": "two\nlines \ud800"}
