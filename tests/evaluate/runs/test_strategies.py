import gc
import json
import types
from functools import partial

import pytest

import longitude
from longitude import Cohort, LongitudeError, Overflow
from longitude.chart_text import papers
from longitude.cohort.stored import Stored
from longitude.evaluate.strategies.fingerprint import fingerprint
from longitude.scoring import Gold
from longitude.tokens import count_tokens
from tests.provider import MODELS, Says
from tests.replies import lines, reply

UNANSWERABLE = reply("unanswerable", [])


@pytest.fixture
def case(few):
    return Cohort.open(few)[0]


def shown(request):
    return {paper.id for text in request.texts for paper in papers(text)}


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
def test_long_context_sends_the_whole_chart_apart_from_the_question(ask, server, case, model):
    ask(model=model, limit=1)
    _, chart, question = server.requests[0].texts
    assert (chart, case.question in question) == (case.record.text, True)
    assert "temperature" not in json.dumps(server.requests[0].body).replace(json.dumps(chart)[1:-1], "")


def test_claude_is_asked_to_cache_only_what_will_be_sent_again(ask, server):
    def marked():
        blocks = [block for message in server.requests[-1].body["messages"] for block in message["content"]]
        return ["cache_control" in block for block in blocks]

    ask("once", model=MODELS["anthropic"], limit=1)
    assert marked() == [False, False]
    ask("again", model=MODELS["anthropic"], limit=1, cache_prompts=True)
    assert marked() == [True, False]
    ask("talk", model=MODELS["anthropic"], limit=1, strategy="iterative")
    assert marked() == [False, True]


@pytest.mark.parametrize("strategy", ["bm25", "dense", "hybrid", "iterative", "self-route"])
def test_retrieval_shows_the_visit_and_keeps_to_its_budget(ask, server, case, strategy):
    ask(strategy=strategy, budget=2000, limit=1, embeddings="text-embedding-3-small")
    [request], documents = server.requests, papers(case.record.text)
    assert request.texts[1].endswith(documents[-1].text)
    assert 1500 < count_tokens(request.texts[1].removesuffix(documents[-1].text)) <= 2000
    assert {paper[:3] for paper in papers(request.texts[1])} < {paper[:3] for paper in documents}
    assert bool(server.embedded) == (strategy in ("dense", "hybrid"))


def test_embeddings_are_paid_for_once_and_counted(ask, server):
    options = {"strategy": "dense", "limit": 1, "embeddings": "text-embedding-3-small", "budget": 2000}
    first, count = ask("first", **options), len(server.embedded)
    second = ask("second", **options)
    assert len(server.embedded) == count > 0
    assert server.requests[0].texts == server.requests[1].texts
    assert lines(first)[0]["cost"] == pytest.approx(first.spent)
    assert first.spent > second.spent


def test_the_ceiling_and_the_floor(ask, server, few):
    ask("floor", strategy="question-only", limit=1)
    assert shown(server.requests.pop()) == set()
    ask("ceiling", strategy="evidence-only", concurrency=1)
    for case, request in zip(Cohort.open(few), server.requests, strict=True):
        hops = {each.document for group in case.gold.evidence for each in group}
        assert hops | {papers(case.record.text)[-1].id} <= shown(request) <= hops | set(case.gold.neutral)
        assert shown(request).isdisjoint(key for each in case.gold.distractors for key in each.documents)


def test_iterative_follows_the_models_queries(ask, server, case):
    hop = case.gold.evidence[0][0]
    server.script = lambda request: json.dumps({"search": [hop.quote]}) if len(request.texts) == 3 else "Answer: 4"
    [result] = lines(ask(strategy="iterative", budget=600, limit=1))
    first, second = server.requests
    assert (hop.quote in first.prompt, hop.quote in second.texts[-1]) == (False, True)
    assert (result["response"], result["calls"]) == ("Answer: 4", 2)


def test_iterative_ends(ask, server):
    server.script = lambda request: '{"search": ["blood pressure"]}'
    ask(strategy="iterative", budget=300, limit=1)
    assert len(server.requests) == 4
    assert "Answer now" in server.requests[-1].texts[-1]
    assert len({request.texts[-1].split("\n\n")[1] for request in server.requests[1:]}) == 3


@pytest.mark.parametrize(
    ("first", "routed"),
    [
        (UNANSWERABLE, True),
        ("Unanswerable.", True),
        (reply("cannot be determined", []), True),
        (reply({"drug": "Unanswerable", "dose": 2}, []), True),
        ("Much is missing here. " * 20 + "So it is unanswerable.", True),
        ("It looked unanswerable, but no. " + reply(4, []), False),
        (reply(None, []), True),
        ("Much is missing here. " * 20 + "The dose cannot be determined.", True),
        (reply("none", []), False),
        (Says("Let me see", "length"), False),
    ],
)
def test_self_route_reads_the_chart_only_when_the_model_gives_up(ask, server, case, first, routed):
    server.script = lambda request: "Answer: 7" if case.record.text in request.texts else first
    [result] = lines(ask(strategy="self-route", budget=1000, limit=1))
    assert (result["whole_chart"], result["response"] == "Answer: 7", result["calls"]) == (routed, routed, 1 + routed)


def test_self_route_reuses_a_long_context_run(ask, server, tmp_path):
    server.script = lambda request: f"Answer: {len(server.requests)}"
    long = ask("long", limit=4, concurrency=1)
    server.script = lambda request: UNANSWERABLE if len(server.requests) % 2 else "Answer: 0"
    routed = ask("routed", strategy="self-route", budget=1000, limit=4, concurrency=1, reuse=long)
    assert len(server.requests) == 8
    assert [each["response"] for each in lines(routed)] == ["Answer: 1", "Answer: 0", "Answer: 3", "Answer: 0"]
    reused = lines(long)[0]["cost"] + lines(long)[2]["cost"]
    assert sum(each["cost"] for each in lines(routed)) == pytest.approx(routed.spent + reused)
    runs = {run["strategy"]: run for run in longitude.report([long, routed], tmp_path / "board.html")["runs"]}
    assert (runs["self-route"]["share_routed"], runs["long-context"]["share_of_tokens"]) == (0.5, 1)
    assert 0.55 < runs["self-route"]["share_of_tokens"] < 0.7
    with pytest.raises(LongitudeError, match="ran another model"):
        ask("other", strategy="self-route", model=MODELS["gemini"], reuse=long)


def test_a_function_of_ones_own_gets_the_record_and_no_way_to_the_gold(few, case, tmp_path):
    given = []

    def mine(item):
        given.append(item)
        return {"answer": len(item.bundle["entry"]), "evidence": []}

    run = longitude.run(few, tmp_path / "run", strategy=mine, limit=1)
    assert json.loads(lines(run)[0]["response"])["answer"] == len(case.record.bundle["entry"])
    assert (given[0].question, given[0].text, run.spent) == (case.question, case.record.text, None)
    seen, waiting = set(), list(given)
    while waiting:
        each = waiting.pop()
        assert not isinstance(each, Gold | Stored | Cohort)
        if id(each) not in seen and not isinstance(each, type | types.ModuleType | types.FunctionType):
            seen.add(id(each))
            waiting += gc.get_referents(each)
    assert len(seen) > 100


def test_a_function_is_given_only_what_the_manual_describes(ask):
    def public(item, model):
        given = item, model, item.search()[0]
        return {"answer": [" ".join(name for name in dir(each) if name[0] != "_") for each in given]}

    assert json.loads(lines(ask(strategy=public, limit=1))[0]["response"])["answer"] == [
        "answer_format bundle id messages question search text visit",
        "ask",
        "document text",
    ]


@pytest.mark.parametrize(
    ("strategy", "response"),
    [
        (partial(lambda item, model: model, model="its own"), "its own"),
        (lambda item, depth=3, model="its own": f"{depth}, {model}", "3, its own"),
        (lambda item, model=None: model.ask(item.question), "the run's"),
    ],
)
def test_only_a_second_parameter_is_given_the_model(ask, server, strategy, response):
    server.script = lambda request: "the run's"
    assert lines(ask(strategy=strategy, limit=1))[0]["response"] == response


def test_the_calls_of_a_function_that_crashed_are_not_paid_for_again(ask, server):
    crash = [True]

    def vote(item, model):
        replies = [model.ask(item.question) for _ in range(2)]
        return str(1 / 0) if crash else " ".join(replies)

    server.script = lambda request: str(len(server.requests))
    assert "ZeroDivisionError: division by zero (test_strategies.py, line" in ask(strategy=vote, limit=1).last_error
    crash.clear()
    assert lines(ask(strategy=vote, limit=1))[0]["response"] == "1 2"
    assert len(server.requests) == 2


def test_an_edited_function_needs_a_new_folder_and_can_reuse_the_old(ask, server):
    def mine(item, model):
        return model.ask(item.question)

    old = ask(strategy=mine, limit=1)

    def mine(item, model):
        return model.ask(item.question).upper()

    with pytest.raises(LongitudeError, match=r"other code.*--reuse"):
        ask(strategy=mine, limit=1)
    assert lines(ask("new", strategy=mine, limit=1, reuse=old))[0]["response"] == lines(old)[0]["response"].upper()
    assert len(server.requests) == 1


class Noted:
    def __init__(self, note):
        self.note, self.calls = note, 0

    def __call__(self, item):
        return self.note


def defined(source):
    exec(source, space := {"__name__": "cell"})
    return space["mine"]


@pytest.mark.parametrize(
    "make",
    [
        lambda note: lambda item: note,
        lambda note: partial(max, key=note),
        Noted,
        lambda note: Noted(note).__call__,
        lambda note: defined(f"mine = lambda item: {note!r}"),
        lambda note: defined(f"NOTE = {note!r}\ndef words(): return NOTE\ndef mine(item): return words()"),
    ],
)
def test_another_prompt_is_another_strategy(make):
    assert fingerprint(make("A")) == fingerprint(make("A")) != fingerprint(make("B"))


def test_a_strategy_that_counts_its_calls_is_still_the_same():
    mine = defined("calls = 0\ndef mine(item):\n    global calls\n    calls += 1")
    before = fingerprint(mine)
    mine(None)
    assert fingerprint(mine) == before


def test_a_function_can_fall_back_when_the_chart_does_not_fit(ask, server):
    def either(item, model):
        try:
            return model.ask(item.messages())
        except Overflow:
            return model.ask(item.messages(item.search()))

    assert ask(strategy=either, limit=1, context_window=5000, budget=1000).outcomes["answered"] == 1
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"strategy": "longest"}, "Choose among long-context"),
        ({"strategy": "no_such_module:f"}, "cannot be loaded .ModuleNotFoundError"),
        ({"strategy": lambda: ""}, r"must take \(item, model\)"),
        ({"model": None}, "needs a model"),
        ({"budjet": 5}, "Try budget"),
        ({"budget": 5}, "budget: Input should be greater"),
        ({"api_key": "x"}, "Keys go in the environment"),
        ({"params": {"extra_headers": {"a": "b"}}}, "Keys go in the environment"),
        ({"params": {"num_retries": 3}}, "cannot be a param"),
        ({"limit": 0}, "limit cannot be 0"),
        ({"concurrency": 0}, "concurrency cannot be 0"),
        ({"max_cost": float("nan")}, "cap cannot be nan"),
        ({"max_cost": 5, "model": "openai/local"}, "no price for openai/local"),
        ({"max_cost": 5, "model": "openai/local", "price": (1, 1)}, "a cap needs --max-tokens"),
        ({"cohort": Cohort.generate(2)}, "Call save first"),
    ],
)
def test_mistakes_are_named_before_anything_is_written(ask, tmp_path, options, cause):
    with pytest.raises(LongitudeError, match=cause):
        ask(**options)
    assert not (tmp_path / "run").exists()
