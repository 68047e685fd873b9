import json
import time
from email.utils import formatdate

import pytest

import longitude
from longitude import Cohort, LongitudeError
from tests.provider import KEY, MODELS, Fails, Raw, Says, provider
from tests.replies import lines

every_protocol = pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
QUOTA = "You exceeded your current quota, please check your plan and billing details."


def in_turn(*replies):
    waiting = list(replies)
    return lambda request: waiting.pop(0) if len(waiting) > 1 else waiting[0]


@every_protocol
def test_passing_faults_are_tried_again(ask, server, model):
    faults = [Fails(429), Fails(500), Fails(503), Fails(529), Raw(b'{"cut'), Raw(b"{}"), Raw(b"<html>")]
    server.script = in_turn(*faults, "Answer: 4")
    run = ask(model=model, limit=1)
    assert (len(server.requests), [each["response"] for each in lines(run)]) == (8, ["Answer: 4"])


@every_protocol
def test_a_call_that_times_out_is_tried_again_and_may_have_been_billed(ask, server, model):
    server.script = in_turn(Raw(b"{}", after=10), "Answer: 4")
    run = ask(model=model, limit=1, timeout=0.5)
    assert server.requests[1].at - server.requests[0].at < 10
    assert (lines(run)[0]["response"], run.may_have_spent > 0) == ("Answer: 4", True)


@pytest.mark.parametrize(
    ("model", "fault"),
    [
        *((model, lambda: Fails(429, headers={"Retry-After": "0.3"})) for model in MODELS.values()),
        (MODELS["openai"], lambda: Fails(503, headers={"Retry-After": formatdate(time.time() + 1.4, usegmt=True)})),
        (MODELS["openai"], lambda: Fails(429, headers={"retry-after-ms": "300", "retry-after": "0"})),
        (MODELS["gemini"], lambda: Fails(429, f"{QUOTA} Please retry in 0.3s.")),
    ],
)
def test_it_waits_as_long_as_it_is_asked_to(ask, server, model, fault):
    server.script = lambda request: fault() if len(server.requests) == 1 else "Answer: 4"
    assert ask(model=model, limit=1).finished
    assert server.requests[1].at - server.requests[0].at >= 0.3


@every_protocol
@pytest.mark.parametrize(
    "fault",
    [
        Fails(401, f"Incorrect key: {KEY}"),
        Fails(403),
        Fails(404, "No such model"),
        Fails(400, "API key not valid."),
        Fails(400, "Your credit balance is too low"),
        Fails(429, QUOTA),
        Fails(429, "Quota exceeded: GenerateRequestsPerDayPerProject. Please retry in 3s"),
        Fails(429, headers={"Retry-After": "7200"}),
    ],
    ids=lambda fault: f"{fault.status} {fault.message:.20}",
)
def test_what_waiting_cannot_cure_stops_the_run_at_once(ask, server, model, fault):
    server.script = lambda request: fault
    with pytest.raises(LongitudeError, match=f"HTTP {fault.status}.*same command resumes") as raised:
        ask(model=model, concurrency=1)
    assert len(server.requests) == 1
    assert KEY not in str(raised.value)


@every_protocol
@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (Fails(400, "prompt is too long: 300 tokens > 200 maximum"), "overflow"),
        (Fails(400, "Your input exceeds the context window of this model."), "overflow"),
        (Fails(413), "overflow"),
        (Fails(429, "Request too large for this model on tokens per min (TPM)"), "failed"),
        (Fails(400, "Unknown parameter"), "failed"),
        (Says("", "refusal"), "refused"),
        (Says("I'm sorry, but I can't help with that."), "refused"),
        (Says("Let me think about the", "length"), "cut_off"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_mishap_is_counted_apart_and_not_tried_again(ask, server, few, model, reply, outcome):
    server.script = lambda request: reply
    run = ask(model=model, limit=1)
    summary = Cohort.open(few).score(run).summary()
    assert (len(server.requests), run.outcomes[outcome], summary[outcome]) == (1, 1, 1)
    assert (summary["missing"], summary["unparsed"]) == (11, 0)
    ask(model=model, limit=1)
    assert (len(server.requests), len(lines(run))) == (2 if outcome == "failed" else 1, 1)


def test_a_failed_case_is_asked_again_by_the_same_command(ask, server):
    server.script = in_turn("Answer: 1", Fails(500, "Overloaded"))
    first = ask(limit=2, retries=2, concurrency=1)
    assert (first.finished, first.last_error, len(server.requests)) == (False, "Overloaded (HTTP 500)", 4)
    server.script = lambda request: "Answer: 2"
    assert [each["response"] for each in lines(ask(limit=2))] == ["Answer: 1", "Answer: 2"]


def test_a_run_in_which_everything_fails_stops_and_then_takes_the_rest_first(ask, server, few):
    server.script = lambda request: Fails(400, "Unknown parameter")
    with pytest.raises(LongitudeError, match=r"10 cases in a row failed.*Unknown parameter"):
        ask(concurrency=1)
    server.script = lambda request: "Answer: 2"
    assert lines(ask(concurrency=1))[0]["id"] == Cohort.open(few)[10].id


def test_a_server_that_is_not_there(few, tmp_path, server):
    with provider() as gone:
        pass
    with pytest.raises(LongitudeError, match="Check the address"):
        longitude.run(few, tmp_path / "run", model="anything", api_base=gone.url)


def test_a_prompt_over_the_window_is_neither_sent_nor_cut(ask, server):
    run = ask(limit=2, context_window=5000)
    assert (server.requests, run.outcomes["overflow"]) == ([], 2)
    assert "the window holds 5,000" in lines(run)[0]["error"]
    assert ask(limit=2, context_window=50_000).outcomes["answered"] == 2


def test_a_servers_overflow_is_asked_again_once_the_window_is_larger(ask, server):
    server.script = in_turn(Fails(400, "The prompt is longer than the maximum model length of 8192"), "Answer: 1")
    assert ask(limit=1).outcomes["overflow"] == 1
    assert [each["response"] for each in lines(ask(limit=1, context_window=128_000))] == ["Answer: 1"]


def raw(message, finish="stop"):
    choice = {"index": 0, "message": {"role": "assistant"} | message, "finish_reason": finish}
    return Raw(json.dumps({"id": "1", "model": "m", "choices": [choice]}).encode())


@pytest.mark.parametrize(
    ("reply", "outcome", "words"),
    [
        (raw({"content": None, "refusal": "Not this."}), "refused", "Not this."),
        (raw({"content": "Answer: 1"}, "error"), "failed", "broke off its reply (error)"),
        (raw({"content": "Answer: 1"}, "abort"), "failed", "broke off its reply (abort)"),
        (Raw(b'{"error": {"message": "upstream down", "code": 502}}'), "failed", "upstream down"),
    ],
)
def test_a_fault_inside_a_reply_of_status_200(ask, server, reply, outcome, words):
    server.script = lambda request: reply
    [result] = lines(ask(limit=1, retries=0))
    assert (result["outcome"], words in (result["error"] or result["response"])) == (outcome, True)


def test_an_empty_reply_without_usage_is_pointed_out_and_still_costs(ask, server):
    server.script = lambda request: raw({"content": None})
    run = ask(limit=1)
    assert (run.empty, run.spent > 0.05) == (1, True)


def test_a_strategy_cannot_turn_an_outage_into_an_answer(ask, server):
    def careless(item, model):
        try:
            return model.ask(item.question)
        except Exception:
            return "No idea."

    server.script = lambda request: Fails(502)
    assert ask(strategy=careless, limit=1, retries=0).outcomes["failed"] == 1


def test_a_server_that_cuts_the_prompt_is_found_out(ask, server):
    server.script = in_turn(Says("Answer: 1", input_tokens=2048), "Answer: 1")
    assert ask(limit=2, concurrency=1).truncated == 1


def test_no_key_is_written(few, server, tmp_path):
    server.script = in_turn("Answer: 1", Fails(400, f"Unknown {KEY} for hunter22"))
    address = server.url.replace("//", "//me:hunter22@")
    run = longitude.run(few, tmp_path / "run", model=MODELS["openai"], api_base=address, limit=2, concurrency=1)
    stored = "".join(path.read_text() for path in run.folder.iterdir())
    assert "Unknown [hidden] for [hidden]" in stored
    assert KEY not in stored
    assert "hunter22" not in stored


def test_a_missing_key_is_named_before_anything_is_written(few, tmp_path, monkeypatch):
    from longitude.evaluate.calls.endpoint import Endpoint

    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.setattr(Endpoint, "_call", lambda *_, **__: pytest.fail("A call was made."))
    with pytest.raises(LongitudeError, match="Set OPENAI_API_KEY"):
        longitude.run(few, tmp_path / "run", model=MODELS["openai"])
    assert not (tmp_path / "run").exists()


def test_a_reply_in_a_form_that_cannot_be_read_is_not_bought_again(ask, server):
    message = {"role": "assistant", "content": [{"type": "text", "text": "Answer: 4"}]}
    server.script = lambda request: Raw(json.dumps({"choices": [{"index": 0, "message": message}]}).encode())
    run = ask(limit=1)
    assert (len(server.requests), run.may_have_spent > 0) == (1, True)
    assert "Put its provider first" in run.last_error


def test_a_cap_that_time_outs_have_used_up_names_them(ask, server):
    server.script = lambda request: Raw(b"{}", after=2)
    run = ask(limit=1, timeout=0.1, max_cost=2)
    assert (run.outcomes["not_asked"], run.spent) == (1, 0)
    assert "raise --timeout" in run.last_error
