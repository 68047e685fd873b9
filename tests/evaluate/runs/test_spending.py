from pathlib import Path

import pytest

import longitude
from longitude import Cohort, LongitudeError
from longitude.evaluate.runs.batch import Batch
from longitude.evaluate.runs.matrix import read_matrix
from longitude.tokens import count_tokens
from tests.provider import MODELS, Raw, Says, provider
from tests.replies import lines, reply


def honest(text="Answer: 4", written=300):
    return lambda request: Says(text, input_tokens=sum(map(count_tokens, request.texts)), output_tokens=written)


@pytest.mark.parametrize("strategy", ["long-context", "bm25", "self-route", "evidence-only", "question-only"])
@pytest.mark.parametrize("written", [300, 8000])
def test_the_estimate_holds_the_real_cost(ask, server, few, strategy, written):
    server.script = honest(reply("unanswerable", []), written)
    low, high = longitude.estimate(few, model=MODELS["openai"], strategy=strategy, budget=4000, limit=4).cost
    assert low * 0.99 <= ask(strategy=strategy, budget=4000, limit=4).spent <= high


def test_the_estimate_of_long_context_is_exact_in_tokens(ask, server, few):
    server.script = honest()
    sent = sum(each["input_tokens"] for each in lines(ask()))
    estimate = longitude.estimate(few, model="openai/local", price=(2, 10))
    assert estimate.input_tokens == (sent, sent)
    assert estimate.cost[0] == pytest.approx((sent * 2 + 12 * 300 * 10) / 1e6)


def test_the_estimate_names_the_cases_that_do_not_fit(ask, few):
    window = sorted(case.tokens for case in Cohort.open(few))[6] + 250
    estimate = longitude.estimate(few, model=MODELS["anthropic"], context_window=window)
    run = ask(model=MODELS["anthropic"], context_window=window)
    assert 0 < len(estimate.do_not_fit) < 12
    assert set(estimate.do_not_fit) == {each["id"] for each in lines(run) if each["outcome"] == "overflow"}
    assert len(estimate.may_not_fit) == 12 - len(estimate.do_not_fit)


def test_a_model_with_no_price_has_no_cost_rather_than_none_at_all(ask, few):
    estimate, run = longitude.estimate(few, model="openai/local"), ask(model="local", limit=1)
    assert (estimate.cost, estimate.window, run.spent, lines(run)[0]["cost"]) == (None, None, None, None)


def test_an_estimate_says_why_it_takes_no_cap(few):
    with pytest.raises(LongitudeError, match="max_cost is for a run"):
        longitude.estimate(few, model=MODELS["openai"], max_cost=5)


def whole_chart_twice(item, model):
    try:
        return model.ask(item.messages()) + model.ask(item.messages())
    except Exception:
        return "It swallowed the stop."


@pytest.mark.parametrize("strategy", ["long-context", whole_chart_twice])
def test_the_cap_is_never_passed_and_a_higher_one_goes_on(ask, server, strategy):
    server.script = honest(written=1000)
    options = {"strategy": strategy, "max_tokens": 1000, "concurrency": 8}
    stopped = ask(max_cost=0.6, **options)
    assert 0.45 < stopped.spent <= 0.6
    assert not stopped.finished
    asked = len(server.requests)
    assert (ask(max_cost=0.6, **options).spent, len(server.requests)) == (pytest.approx(stopped.spent), asked)
    assert ask(max_cost=10, **options).finished
    assert len(server.requests) == (12 if strategy == "long-context" else 24)
    assert all(each["response"].startswith("Answer") for each in lines(stopped))


def test_tries_that_may_have_been_billed_count_against_the_cap(ask, server):
    server.script = lambda request: Raw(b'{"choices": [{"mess')
    options = {"max_cost": 0.3, "max_tokens": 1000, "retries": 50}
    run = ask(**options)
    assert (len(server.requests), run.spent, 0.2 < run.may_have_spent <= 0.3) == (2, 0, True)
    assert (ask(**options).finished, len(server.requests)) == (False, 2)


def test_a_dearer_tier_is_set_aside_at_its_own_price(few):
    usual, priority = (
        longitude.estimate(few, model="gpt-5.5", params=params).at_worst
        for params in ({}, {"service_tier": "priority"})
    )
    assert priority == pytest.approx(2.5 * usual)


@pytest.mark.parametrize("first", [None, (500, 3000)])
def test_a_price_that_was_missing_or_wrong_can_be_put_right(ask, server, first):
    server.script = lambda request: Says("Answer: 1", input_tokens=10_000, output_tokens=1000)
    ask(model="local", limit=2, price=first)
    run = ask(model="local", limit=3, price=(5, 30))
    assert [each["cost"] for each in lines(run)] == pytest.approx([0.08] * 3)
    assert run.spent == pytest.approx(0.24)


def test_two_servers_that_give_their_models_one_name_are_two_models(few, server, tmp_path):
    with provider() as other:
        tables = (
            f'[[models]]\nmodel = "default"\nname = "{name}"\napi_base = "{each.url}"'
            for name, each in (("base", server), ("tuned", other))
        )
        (tmp_path / "m.toml").write_text("\n".join(['strategies = ["question-only"]', *tables]))
        setups = {tmp_path / name: setup for name, setup in read_matrix(tmp_path / "m.toml").setups.items()}
        runs, _ = Batch(Cohort.open(few), setups, 2).run(None, 1, lambda *_: None)
    assert (len(server.requests), len(other.requests)) == (2, 2)
    assert [run["model"] for run in longitude.report(runs, tmp_path / "board.html")["runs"]] == ["base", "tuned"]


MATRIX = """
max_cost = 2.5
max-tokens = 1000
budget = 1000
api_base = "{url}"
strategies = ["self-route", "long-context", {{ strategy = "bm25", name = "bm25 wide", budget = 3000 }}]

[[models]]
model = "claude-opus-4-7"

[[models]]
model = "gpt-5.5"
params = {{ seed = 7 }}
"""


def test_a_matrix_that_stops_early_is_paired_and_sends_no_chart_twice(few, server, tmp_path):
    server.script = honest(reply("unanswerable", []))
    (tmp_path / "m.toml").write_text(MATRIX.format(url=server.url))
    matrix = read_matrix(tmp_path / "m.toml")
    batch = Batch(Cohort.open(few), {tmp_path / name: setup for name, setup in matrix.setups.items()})
    runs, wanted = batch.run(matrix.max_cost, 4, lambda *_: None)
    [done] = {frozenset(each["id"] for each in lines(run)) for run in runs}
    assert (len(runs), 2 < len(done) < 12, wanted > 0) == (6, True, True)
    assert sum(run.spent for run in runs) <= 2.5
    assert len(server.requests) == len(done) * 6
    assert {(request.protocol, request.body.get("seed")) for request in server.requests} == {
        ("anthropic", None),
        ("openai", 7),
    }
    assert runs[-1].folder.name == "gpt-5.5--bm25-wide"
    assert {each.cases for each in batch.estimates()} == {12 - len(done)}


def test_the_quarterly_matrix_has_three_priced_models_that_hold_the_longest_record():
    setups = read_matrix(Path("quarterly")).setups.values()
    assert len({(setup.endpoint.provider, setup.strategy) for setup in setups}) == 9
    assert all(setup.endpoint.priced and setup.endpoint.window >= 500_000 * 1.8 for setup in setups)


SMALL = 'models = ["gpt-5.5"] # café\nstrategies = "bm25"\nbudget = 900\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_matrix_as_an_editor_on_windows_saves_it(tmp_path, encoding):
    (tmp_path / "m.toml").write_bytes(SMALL.replace("\n", "\r\n").encode(encoding))
    assert read_matrix(tmp_path / "m.toml").setups["gpt-5.5--bm25"].budget == 900


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "lists no models"),
        ("models = [", "not valid TOML"),
        (SMALL + "max_cots = 5", "no setting 'max_cots'. Try max_cost"),
        (SMALL + 'max_cost = "$5"', "Write a plain number"),
        (SMALL + 'api_key = "sk-1"', "Keys go in the environment"),
        ('strategies = ["bm25"]\n[[models]]\nmodel = "a"\nmax_cost = 5', "Move it above"),
        ('models = ["a", "A"]\nstrategies = ["bm25"]', "share the folder"),
        ('models = [3]\nstrategies = ["bm25"]', "Entry 1 of models"),
        ("a = " + "[" * 20_000, "nested too deeply"),
        ("#" * 200_000, "limit of 100 kB"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_mistake_in_a_matrix_is_named(tmp_path, text, cause):
    (tmp_path / "m.toml").write_text(text)
    with pytest.raises(LongitudeError, match=f"m.toml: .*{cause}"):
        read_matrix(tmp_path / "m.toml")


@pytest.mark.parametrize("model", ["local", "gpt-5.5"])
def test_a_price_holds_when_a_run_is_resumed_without_it(ask, server, model):
    server.script = lambda request: Says("Answer: 4", input_tokens=10_000, output_tokens=0)
    ask(model=model, limit=1, price=(100, 0))
    assert ask(model=model, limit=3).spent == pytest.approx(3)
