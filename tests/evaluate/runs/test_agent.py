"""The agent, through litellm, on each provider's protocol."""

import json

import pytest

import longitude
from longitude import Cohort, Episode, LongitudeError, Task
from longitude.ehr.episodes import told
from longitude.evaluate.strategies.agent import GRACE, MALFORMED, NUDGE
from longitude.tokens import count_tokens
from tests.provider import MODELS, Fails, Says
from tests.replies import gold_reply, hop_documents, lines, oracle

WAYS = {name: {"model": model} for name, model in MODELS.items()}
WAYS["anthropic"]["params"] = {"reasoning_effort": "low"}
WAYS["responses"] = {"model": MODELS["openai"], "params": {"reasoning_effort": "high"}}
LOOK = ("open_chart", {})
SUBMIT = ("submit_answer", {"answer": "none"})


@pytest.fixture
def act(ask):
    return lambda *out, **options: ask(*out, **{"strategy": "agent", "limit": 1} | options)


def in_turn(*turns):
    """The first request gets the first of these, and so on. The last is repeated."""
    left = list(turns)
    return lambda request: left.pop(0) if len(left) > 1 else left[0]


def review(case):
    """It goes by what it is sent, and so can take up a conversation midway."""
    ids = hop_documents(case)
    turns = {
        0: Says("I will look.", calls=[LOOK, ("search_chart", {"query": "pain"})], signature="c2lnbmVkLTE="),
        2: Says(calls=[("view_encounter_detail", {"encounter_id": ",".join(ids)})], signature="c2lnbmVkLTI="),
        3: Says(calls=[("submit_answer", {"answer": json.dumps(case.gold.answer), "evidence": ids})]),
    }
    return lambda request: turns[len(request.results)]


def trajectory(run):
    return json.loads((run.folder / "trajectories" / f"{lines(run)[0]['id']}.json").read_text())


@pytest.mark.parametrize("way", WAYS)
def test_a_review_with_parallel_calls_is_scored_and_stored(way, act, server, few):
    case, episode = Cohort.open(few)[0], Episode(Task(few)[0])
    server.script = review(case)
    run = act(**WAYS[way])
    first, _, last = server.requests
    assert first.protocol == way
    assert case.question in first.prompt
    assert not any(key in first.prompt for key in hop_documents(case))
    assert all(f'"{each["function"]["name"]}"' in json.dumps(first.body["tools"]) for each in episode.tools)
    assert last.results[:2] == [told(episode.step(*call)) for call in (LOOK, ("search_chart", {"query": "pain"}))]
    assert last.results[2].endswith("[Actions left: 37]")
    [result], calls, talk = lines(run), lines(run, "calls.jsonl"), trajectory(run)
    assert Task(few)[0].score(result["response"]).score == 1
    assert (result["calls"], result["output_tokens"], result["truncated"]) == (3, 300, False)
    assert result["input_tokens"] == sum(each["input_tokens"] for each in calls) > 3 * 1500
    assert result["cost"] == pytest.approx(run.spent) and run.spent > 0
    assert [each["role"][0] for each in talk] == list("suattatat")
    assert [each["content"] for each in talk if each["role"] == "tool"] == [*last.results, "Submitted."]


def test_claude_gets_its_thinking_back_and_is_asked_to_cache_each_turn(act, server, few):
    server.script = review(Cohort.open(few)[0])
    act(**WAYS["anthropic"])
    _, first, given, second, _ = server.requests[2].turns
    assert first["content"][0] == {"type": "thinking", "thinking": "Hm.", "signature": "c2lnbmVkLTE="}
    assert second["content"][0]["signature"] == "c2lnbmVkLTI="
    assert [each["id"] for each in first["content"][2:]] == [each["tool_use_id"] for each in given["content"]]
    for request in server.requests:
        assert "thinking" in request.body
        assert json.dumps(request.body).count("cache_control") == 1
        assert request.turns[-1]["content"][-1]["cache_control"] == {"type": "ephemeral"}


def test_gemini_gets_each_signature_back_on_its_call(act, server, few):
    server.script = review(Cohort.open(few)[0])
    act(**WAYS["gemini"])
    _, first, given, second, _ = server.requests[2].turns
    assert [part.get("thoughtSignature") for part in first["parts"]] == [None, "c2lnbmVkLTE=", None]
    assert [part.get("thoughtSignature") for part in second["parts"]] == ["c2lnbmVkLTI="]
    assert len(given["parts"]) == 2


def test_a_long_signature_is_not_counted_against_the_window(act, server):
    server.script = in_turn(Says(calls=[LOOK], signature="Qx7/zK9+" * 2000), Says(calls=[SUBMIT]))
    assert act(**WAYS["gemini"], context_window=5000).outcomes["answered"] == 1


def test_gpt_gets_its_reasoning_back_before_its_calls(act, server, few):
    server.script = review(Cohort.open(few)[0])
    act(**WAYS["responses"])
    turns = server.requests[2].turns
    thoughts = [n for n, each in enumerate(turns) if each["type"] == "reasoning"]
    assert [turns[n]["encrypted_content"] for n in thoughts] == ["c2lnbmVkLTE=", "c2lnbmVkLTI="]
    assert all(turns[n + 1]["type"] == "function_call" or turns[n + 1]["role"] == "assistant" for n in thoughts)
    calls, outputs = ([e["call_id"] for e in turns if e["type"] == f"function_call{end}"] for end in ("", "_output"))
    assert calls == outputs and len(calls) == 3


@pytest.mark.parametrize("way", WAYS)
def test_a_wrong_call_gets_an_error_and_the_run_goes_on(way, act, server):
    wrong = [("open_charts", {}), ("search_chart", {"query": ["x"]}), ("search_chart", {"query": "half \ud83d"})]
    server.script = in_turn(Says("Half \ud83d", calls=wrong), Says(calls=[SUBMIT]))
    run = act(**WAYS[way], retries=0)
    assert (run.last_error, run.outcomes["answered"]) == (None, 1)
    unknown, mistyped, _ = server.requests[1].results
    assert unknown.startswith("Error: There is no tool 'open_charts'. Try open_chart")
    assert "'query': Input should be a valid string" in mistyped


@pytest.mark.parametrize("way", ["openai", "responses"])
def test_broken_json_gets_an_error_and_is_not_sent_back_to_a_server_that_parses_it(way, act, server):
    server.script = in_turn(Says(calls=[("search_chart", '{"query": "pa')]), Says(calls=[SUBMIT]))
    run = act(**WAYS[way])
    assert "not valid JSON" in server.requests[1].results[0]
    sent = server.requests[1].turns[-2]
    assert json.loads(sent.get("arguments") or sent["tool_calls"][0]["function"]["arguments"]) == {}
    assert trajectory(run)[2]["tool_calls"][0]["function"]["arguments"] == '{"query": "pa'


def test_a_call_that_gemini_keeps_back_as_malformed_gets_an_error(act, server):
    server.script = in_turn(*[Says(finish="malformed")] * 2, Says(calls=[SUBMIT]))
    run = act(**WAYS["gemini"], retries=0)
    assert json.loads(lines(run)[0]["response"])["answer"] == "none"
    assert all(each["cost"] > 0 for each in lines(run, "calls.jsonl"))
    assert server.requests[2].texts.count(MALFORMED) == 2


@pytest.mark.parametrize("way", WAYS)
def test_an_answer_in_words_counts_and_other_words_get_one_reminder(way, act, server, few):
    answer = gold_reply(Cohort.open(few)[0])
    server.script = in_turn("Let me think.", answer)
    assert lines(act(**WAYS[way]))[0]["response"] == answer
    assert [request.texts.count(NUDGE) for request in server.requests] == [0, 1]
    server.script = in_turn("Let me think.")
    assert lines(act("idle", **WAYS[way]))[0]["calls"] == 2


@pytest.mark.parametrize(("at_once", "turns"), [(1, 4 + GRACE), (4, 1 + GRACE)])
def test_a_model_that_never_submits_is_stopped_soon_after_its_last_action(at_once, turns, act, server):
    server.script = in_turn(Says(calls=[LOOK] * at_once))
    run = act(actions=4)
    assert (len(server.requests), run.finished, run.empty) == (turns, True, 1)
    assert [each.startswith("Error: No action") for each in server.requests[-1].results[:5]] == [False] * 4 + [True]


@pytest.mark.parametrize(("finish", "outcome"), [("length", "cut_off"), ("refusal", "refused")])
def test_a_reply_that_is_cut_off_or_refused_ends_the_case(finish, outcome, act, server):
    server.script = in_turn(Says(calls=[LOOK]), Says("So", finish))
    assert (act().outcomes[outcome], len(server.requests)) == (1, 2)


@pytest.mark.parametrize("way", WAYS)
def test_a_run_that_fails_midway_pays_for_no_turn_twice(way, act, server, few):
    script = review(Cohort.open(few)[0])
    server.script = lambda request: Fails(500) if len(request.results) == 3 else script(request)
    failed = act(**WAYS[way], retries=0)
    assert (failed.outcomes["failed"], len(trajectory(failed))) == (1, 7)
    server.script = script
    run = act(**WAYS[way])
    _, _, lost, again = server.requests
    assert again.body == lost.body
    assert run.finished and lines(run)[0]["calls"] == len(lines(run, "calls.jsonl")) == 3


def test_an_overflow_is_counted_and_a_wider_window_goes_on_from_it(act, server, few):
    turns = [Says(calls=[("view_section", {"section": "history"})]), Says(calls=[SUBMIT])]
    server.script = in_turn(*turns)
    assert (act(context_window=2500).outcomes["overflow"], len(server.requests)) == (1, 1)
    assert (act(context_window=9000).outcomes["answered"], len(server.requests)) == (1, 2)
    server.script = in_turn(turns[0], Fails(400, "This model's maximum context length is 2500 tokens."))
    assert act("told").outcomes["overflow"] == 1


def honest(says):
    def script(request):
        read = sum(map(count_tokens, [*request.texts, json.dumps(request.body["tools"])]))
        return Says(calls=says(request), input_tokens=read, output_tokens=300)

    return script


def test_the_cap_stops_an_episode_and_a_higher_one_takes_it_up(act, server):
    server.script = honest(lambda request: [SUBMIT if len(request.results) == 5 else LOOK])
    options = {"max_tokens": 300, "limit": 2}
    stopped = act(max_cost=0.1, **options)
    assert 0.07 < stopped.spent <= 0.1
    assert (stopped.outcomes["failed"], stopped.finished) == (0, False)
    assert (act(max_cost=1, **options).outcomes["answered"], len(server.requests)) == (2, 12)


def test_the_estimate_holds_the_briefest_agent_and_the_greediest(act, server, few):
    estimate = longitude.estimate(few, strategy="agent", model=MODELS["openai"], actions=5, limit=1)
    (fewest, most), (low, high) = estimate.input_tokens, estimate.cost
    server.script = honest(lambda request: [SUBMIT])
    [brief] = lines(act("brief", actions=5))
    assert (brief["input_tokens"], brief["cost"]) == pytest.approx((fewest, low), rel=0.1)
    server.script = honest(lambda request: [("view_section", {"section": "history"})])
    [greedy] = lines(act("greedy", actions=5))
    assert most / 4 < greedy["input_tokens"] <= most
    assert greedy["cost"] <= high
    narrow = longitude.estimate(few, strategy="agent", model=MODELS["openai"], context_window=10_000)
    assert not narrow.do_not_fit


@pytest.mark.parametrize(
    ("task", "tool", "field", "way"),
    [
        ("problem-list", "submit_diagnosis", "diagnoses", "gemini"),
        ("retrieval", "submit_rankings", "rankings", "anthropic"),
        ("negation", "submit_answer", "answer", "openai"),
    ],
)
def test_it_runs_on_the_other_tasks(task, tool, field, way, act, server, few):
    sample = Task(few, task)[0]
    server.script = in_turn(Says(calls=[LOOK]), Says(calls=[(tool, {field: sample.gold.answer})]))
    assert sample.score(lines(act(task=task, **WAYS[way]))[0]["response"]).score == 1
    assert tool in json.dumps(server.requests[0].body["tools"])


def test_a_role_holds_in_a_run_and_cannot_change_midway(act, server):
    server.script = in_turn(Says(calls=[("view_results", {})]), Says(calls=[SUBMIT]))
    act(role="nurse")
    assert "The role nurse may not see labs" in server.requests[1].results[0]
    with pytest.raises(LongitudeError, match='role is "nurse"'):
        act()
    with pytest.raises(LongitudeError, match="for the agent"):
        act("other", strategy="bm25", role="nurse")


def test_it_is_ranked_beside_another_strategy(act, server, few, tmp_path):
    server.script = oracle(Cohort.open(few))
    whole = act("whole", strategy="long-context", limit=4)
    server.script = in_turn(Says(calls=[("submit_answer", {"answer": "no idea"})]))
    board = longitude.report([act(limit=4, actions=7), whole], tmp_path / "board.html")
    assert [(each["rank"], each["name"]) for each in board["runs"]] == [
        (1, "gpt-5.5 / long-context"),
        (2, "gpt-5.5 / agent"),
    ]
    assert "role attending, actions 7" in (tmp_path / "board.html").read_text()
