import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper
from tokenizers import Tokenizer, models, pre_tokenizers

from longitude import Cohort, LongitudeError
from longitude.chart_text import papers
from longitude.evaluate.retrieval.chunks import chunks, excerpts
from longitude.evaluate.retrieval.embeddings import embedder
from longitude.evaluate.retrieval.index import Index
from longitude.evaluate.retrieval.recall import found, hop_recall


def chart(*texts):
    return "".join(f"### D{n} | 2020-01-{n + 1:02} | Note | Nurse\n{text}\n\n" for n, text in enumerate(texts))


def best(index, query):
    return [chunk.document for chunk in index.for_queries([query])]


def test_the_chunks_are_the_whole_chart(few):
    for case in Cohort.open(few):
        text, every = case.record.text, list(chunks(case.record.text))
        assert all(text.startswith(chunk.text, chunk._start) for chunk in every)
        assert [paper.text.strip() for paper in papers(excerpts(every))] == [each.text.strip() for each in papers(text)]
        assert all(found(case, every))


def test_excerpts_keep_their_header_and_mark_what_is_left_out():
    first, second, third = chunks(chart(" ".join(f"{word} " * 99 + "end." for word in "abc")))
    assert excerpts([second]) == f"### D0 | 2020-01-01 | Note | Nurse\n[...] {'b ' * 99}end. [...]\n\n"
    assert excerpts([third, first]).count("[...]") == 1
    assert "[...]" not in excerpts([third, first, second])


def test_a_line_with_no_end_is_still_cut():
    assert max(len(chunk.text) for chunk in chunks(chart("word " * 5000))) < 1300


def test_bm25_keeps_numbers_letters_and_negations_and_joins_word_forms():
    index = Index(chart("K 7.4 today.", "Na 7 and 4.", "No swelling.", "Swelling, and she was bleeding.", "Today."))
    assert [best(index, query)[0] for query in ("7.4", "k", "no swelling", "bleeds")] == ["D0", "D0", "D2", "D3"]
    assert best(index, "zebra") == best(index, "the") == best(index, "") == []


def test_a_sentence_that_is_copied_forward_is_found_once():
    assert best(Index(chart(*(f"Takes lithium. Visit {n}." for n in range(5)), "Today.")), "lithium") == ["D0"]


def test_the_visit_adds_to_the_question_and_is_never_a_result():
    index = Index(chart("A rash after penicillin.", "Knee pain.", "Needs penicillin today."))
    assert [chunk.document for chunk in index.for_question("What is safe?")] == ["D0"]


def test_a_hop_is_found_by_its_words_and_not_by_its_document(few):
    case = Cohort.open(few)[0]
    words = {each.quote[:15] for each in case.gold.evidence[0]}
    others = [chunk for chunk in chunks(case.record.text) if not any(each in chunk.text for each in words)]
    assert not found(case, others)[0]


def test_recall_grows_with_the_budget(few):
    rows = hop_recall(Cohort.open(few), "bm25", "", None, [300, 3000, 100_000], lambda *_: None)
    assert rows[0]["hop_recall"] < rows[1]["hop_recall"] < rows[2]["hop_recall"]
    assert rows[2]["by_chance"] == 1


@pytest.fixture
def local(tmp_path, monkeypatch):
    """An ONNX model in which "kidney" and "renal" mean the same."""
    monkeypatch.setenv("LONGITUDE_CACHE", str(tmp_path / "cache"))
    words = {"[PAD]": [0, 0, 9], "[UNK]": [0, 0, 0.01], "kidney": [1, 0, 0], "renal": [1, 0, 0], "knee": [0, 1, 0]}
    tokenizer = Tokenizer(models.WordLevel({word: n for n, word in enumerate(words)}, "[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.enable_truncation(2)
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    graph = helper.make_graph(
        [helper.make_node("Gather", ["table", "input_ids"], ["states"])],
        "words",
        [helper.make_tensor_value_info("input_ids", TensorProto.INT64, [None, None])],
        [helper.make_tensor_value_info("states", TensorProto.FLOAT, [None, None, 3])],
        [numpy_helper.from_array(np.array(list(words.values()), dtype=np.float32), "table")],
    )
    onnx.save(
        helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 13)]), tmp_path / "model.onnx"
    )
    return embedder(f"onnx/{tmp_path}", None, None)


def test_a_local_model_finds_what_words_miss(local):
    text = chart("knee", "a long story of renal trouble", "a kidney shaped knee brace", "Today.")
    assert best(Index(text, "bm25"), "kidney") == ["D2"]
    assert best(Index(text, "dense", local), "kidney") == ["D1", "D2", "D0"]
    assert best(Index(text, "hybrid", local), "kidney") == ["D2", "D1", "D0"]


def test_padding_does_not_change_a_vector(local):
    assert local(["knee", "so very many words", "knee"])[[0, 2]].tolist() == [[0, 1, 0]] * 2


def test_vectors_are_cached_by_model_and_text(local):
    asked = []

    def remote(texts):
        asked.extend(texts)
        return [[len(text), 1] for text in texts]

    first = embedder("one", None, remote)(["a", "bb"])
    assert embedder("one", None, remote)(["ccc", "bb", "a"])[:0:-1].tolist() == first.tolist()
    embedder("two", None, remote)(["a"])
    assert asked == ["a", "bb", "ccc", "a"]


def test_a_folder_without_a_model(tmp_path):
    with pytest.raises(LongitudeError, match=r"must hold tokenizer\.json"):
        embedder(f"onnx/{tmp_path}", None, None)
