import pytest

from longitude import LongitudeError
from longitude.authoring.asking import Asker, CapReached
from tests.provider import MODELS, Fails, Raw, Says


def prompts(*texts):
    return [[{"role": "user", "content": text}] for text in texts]


@pytest.fixture
def asker(server, tmp_path):
    server.script = lambda request: request.prompt.upper()

    def made(name="calls.jsonl", model=MODELS["openai"], **settings):
        return Asker(tmp_path / name, model, api_base=server.url, **settings)

    return made


def texts(asker, *asked):
    with asker:
        return [reply.text for reply in asker.ask(prompts(*asked))]


def test_a_prompt_is_paid_for_once_ever(asker, server):
    assert texts(asker(concurrency=8), *"abab", "c") == [*"ABAB", "C"]
    assert texts(asker(), "c", "d") == ["C", "D"]
    assert sorted(request.prompt for request in server.requests) == [*"abcd"]


def test_another_model_or_param_is_asked_afresh(asker, server):
    for settings in ({}, {"params": {"reasoning_effort": "low"}}, {"model": MODELS["anthropic"]}):
        assert texts(asker(**settings), "a") == ["A"]
    assert len(server.requests) == 3


def test_a_quote_leaves_out_what_is_paid_for_and_writes_nothing(asker, server, tmp_path):
    wanted = [(prompt, 100) for prompt in prompts("a", "b", "a")]
    quote = asker(price=(1e6, 1e6)).quote(wanted)
    assert (quote.calls, quote.cost[0]) == (2, 202)
    assert not server.requests and not list(tmp_path.iterdir())
    texts(asker(), "a")
    assert asker().quote(wanted).calls == 1


@pytest.mark.parametrize(("lost_bytes", "calls"), [(1, 3), (20, 4)])
def test_a_torn_last_line_costs_at_most_its_own_reply(asker, server, tmp_path, lost_bytes, calls):
    texts(asker(concurrency=1), "a", "b")
    journal = tmp_path / "calls.jsonl"
    journal.write_bytes(journal.read_bytes()[:-lost_bytes])
    assert texts(asker(), "a", "b", "c") == texts(asker(), "a", "b", "c") == [*"ABC"]
    assert len(server.requests) == calls


def test_the_cap_holds_across_tries_and_a_higher_one_goes_on(asker, server):
    settings = {"price": (0, 10_000), "max_tokens": 100}  # a dollar a reply
    for _ in range(2):
        with pytest.raises(CapReached, match=r"\$2\.00 is spent"):
            texts(asker(max_cost=2.5, **settings), *"abcd")
    assert texts(asker(max_cost=4, **settings), *"abcd") == [*"ABCD"]
    assert len(server.requests) == 4


def test_a_try_that_may_be_billed_counts_against_the_cap(asker, server):
    server.script = lambda request: Raw(b"{")
    with pytest.raises(CapReached):
        texts(asker(max_cost=2.5, price=(0, 10_000), max_tokens=100), "a")
    assert (len(server.requests), asker().may_have_spent) == (2, 2)


@pytest.mark.parametrize("status", [400, 401, 500])
def test_a_fault_stops_the_work_and_is_never_kept_as_a_reply(asker, server, status):
    working = server.script
    server.script = lambda request: Fails(status) if request.prompt == "b" else working(request)
    with pytest.raises(LongitudeError, match="the same command resumes"):
        texts(asker(concurrency=1, retries=1), *"abc")
    server.script = working
    assert texts(asker(), *"abc") == [*"ABC"]
    assert [request.prompt for request in server.requests].count("a") == 1


def test_only_a_cut_off_reply_is_asked_again_with_more_room(asker, server):
    server.script = lambda request: Says("x", finish="length" if request.prompt == "b" else "stop")
    for max_tokens in (100, 100, 200):
        texts(asker(max_tokens=max_tokens), "a", "b")
    assert sorted(request.prompt for request in server.requests) == [*"abb"]


def test_another_journal_is_reused_for_nothing(asker, server, tmp_path):
    texts(asker(), "a")
    assert texts(asker("new.jsonl", reuse=[tmp_path / "calls.jsonl"]), "a") == texts(asker("new.jsonl"), "a") == ["A"]
    assert (len(server.requests), asker("new.jsonl").spent) == (1, 0)


def test_two_cannot_share_a_journal(asker):
    with asker(), pytest.raises(LongitudeError, match="Another command"):
        texts(asker(), "a")
