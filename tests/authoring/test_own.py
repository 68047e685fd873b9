"""A user's storyline, from its cell or file to a cohort that needs neither."""

import json
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from longitude import Cohort, LongitudeError
from longitude.authoring import Between, new_concept
from longitude.ontology import ontology
from longitude.vetting import sound_plot
from tests.authoring import caffeine
from tests.authoring.caffeine import Caffeine

OPTIONS = {"cases": 4, "seed": 0, "tokens": 16_000, "withheld": 0.25}
WITHOUT_THE_FILE = """
import sys
from longitude import Cohort, Task
from longitude.tasks.catalogue import TASKS
from tests.replies import gold_reply, ideal
cohort = Cohort.open(sys.argv[1])
gold = {case.id: gold_reply(case) for case in cohort}
for name in {"question", *TASKS} - {"imaging-indication"}:  # so short a record has no study
    task = Task(cohort, name)
    assert task.score(gold if name == "question" else ideal(task)).summary()["score"] > 0.999, name
assert "energy gum" in cohort[0].record.graph.to_turtle()
report = cohort.verify()
assert report.ok and "no code here for Caffeine" in report.skipped[0]
assert not [name for name in sys.modules if "caffeine" in name]
"""


@pytest.fixture(scope="module")
def own(saved):
    return saved("own", Cohort.generate(**OPTIONS, storylines=Caffeine))


def test_a_file_and_one_process_give_the_bytes_of_a_class_and_two(own, tmp_path):
    Cohort.generate(**OPTIONS, storylines=f"{caffeine.__file__}:Caffeine").save(tmp_path)
    assert (tmp_path / "manifest.json").read_bytes() == (own / "manifest.json").read_bytes()


def test_it_is_scored_on_every_task_without_its_code(own):
    pytest.importorskip("scispacy")
    subprocess.run([sys.executable, "-c", WITHOUT_THE_FILE, own], check=True, cwd=Path(__file__).parents[2])
    assert not [each for each in own.rglob("*.*") if b"decide" in each.read_bytes() and "gold" in each.parts]


def test_its_golds_are_derived_again_with_its_code(own):
    report = Cohort.open(own).verify(storylines=Caffeine)
    assert (report.faults, report.skipped) == ([], [])
    doubled = type("Caffeine", (Caffeine,), {"decide": lambda self, found: 2 * Caffeine.decide(self, found)})
    with pytest.raises(LongitudeError, match="not built from Caffeine as it is now"):
        Cohort.open(own).verify(storylines=doubled)


def test_the_chart_has_the_authors_words_and_no_others_about_them(own):
    for case in Cohort.open(own):
        doses = [int(found) for [each] in case.gold.evidence for found in re.findall(r"(\d+) mg", each.quote)]
        assert case.gold.answer == ("cannot be determined" if case.gold.withheld else sum(doses))
        assert not re.search(r"\b(coffee|tea|soda)\b", case.record.text, re.IGNORECASE)
        assert case.gold.decoys


def test_an_edited_storyline_is_another_cohort(own):
    values = [Caffeine.gum.values[0], Caffeine.gum.values[1].but(dose=55)]
    edited = Cohort.generate(**OPTIONS, storylines=with_gum(values))
    assert edited._positions.keys().isdisjoint(Cohort.open(own)._positions)
    with pytest.raises(LongitudeError, match="already holds another cohort"):
        edited.save(own)


def test_new_concepts_change_no_other_cohort(small, tmp_path):
    first, second = new_concept("thyroid gummy", "thyroid_hormone"), new_concept("thyroid gummy", "drug")
    assert first != second
    assert ontology().is_a(first, "thyroid_hormone") and not ontology().is_a(second, "thyroid_hormone")
    Cohort.generate(2, seed=2, tokens=16_000, storylines="M01").save(tmp_path)
    assert (tmp_path / "manifest.json").read_bytes() == (small / "manifest.json").read_bytes()


def with_gum(values, **more):
    gum = replace(Caffeine.gum, values=values)
    distractors = *Caffeine.distractors[:2], replace(Caffeine.distractors[2], instead_of=[gum])
    return type("Caffeine", (Caffeine,), {"gum": gum, "distractors": distractors, **more})


def test_each_fact_has_its_own_words_though_another_says_the_same():
    constant = caffeine.habit(caffeine.SOURCE, 2_400_000, say="Also keeps <dose> in the shed")
    family = with_gum([[each, constant] for each in Caffeine.gum.values])
    doubt = caffeine.habit(caffeine.PILL, 200, say="Doubtful: <dose>")
    family.distractors = *family.distractors, replace(Caffeine.distractors[1], facts=doubt)
    for case in Cohort.generate(4, tokens=16_000, storylines=family):
        assert "Also keeps 2400000 mg in the shed" in case.record.text
        assert not any("Doubtful" in each.quote for group in case.gold.evidence for each in group)


def test_a_drawing_in_which_two_values_meet_is_passed_over():
    family = with_gum([caffeine.habit(caffeine.GUM, Between(41, 43)) for _ in range(2)])()
    plots = [sound_plot(family, str(seed)) for seed in range(10)]
    assert all(plot.pivots for plot in plots)
    assert any(plot.seed.endswith("+") for plot in plots)


def test_it_can_stand_beside_shipped_families():
    cohort = Cohort.generate(2, tokens=16_000, storylines=[Caffeine, "M01"])
    assert {case.gold.storyline for case in cohort} == {"Caffeine", "M01"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (None, "There is no file"),
        ("x = 1", "defines no storyline"),
        ("def (", "SyntaxError"),
        ("import json\njson.nothing\n", r"AttributeError.*at line 2: json.nothing"),
    ],
)
def test_a_bad_file_is_explained(text, cause, tmp_path):
    if text:
        (tmp_path / "mine.py").write_text(text)
    with pytest.raises(LongitudeError, match=cause):
        Cohort.generate(storylines=tmp_path / "mine.py")


def test_a_wrong_name_is_told_what_the_file_defines():
    with pytest.raises(LongitudeError, match=r"defines no storyline caffeine\. It defines Caffeine\.$"):
        Cohort.generate(storylines=f"{caffeine.__file__}:caffeine")


def test_cohorts_cases_graphs_and_scores_make_frames_and_tables(own):
    cohort = Cohort.open(own)
    case = next(each for each in cohort if not each.gold.withheld)
    graph, reply = case.record.graph, json.dumps({"answer": case.gold.answer, "evidence": ["<script>"]})
    scores = cohort.score({case.id: reply, cohort[-1].id if cohort[-1].id != case.id else cohort[0].id: "<script>"})
    assert list(cohort.to_frame().index) == [each.id for each in cohort]
    assert sorted(set(case.to_frame().role)) == ["", "distractor", "hop: drink", "hop: gum", "hop: pill"]
    assert set(graph.to_frame().index) == graph.facts.keys()
    assert scores.to_frame().accuracy.sum() == 1
    for shown in (cohort, Cohort.generate(), case, graph, scores, case.score(reply)):
        assert "<table" in shown._repr_html_() and "<script" not in shown._repr_html_()
    assert case.gold.evidence[0][0].document in case._repr_html_()


def test_sparql_reaches_new_concepts(own):
    graph = Cohort.open(own)[0].record.graph
    rows = graph.sparql(
        f"SELECT DISTINCT ?name WHERE {{ ?f lg:concept [ skos:broader c:{caffeine.SOURCE} ; skos:prefLabel ?name ] }}"
    )
    assert {row["name"] for row in rows} == {"wake-up tablet", "energy drink", "energy gum"}
    with pytest.raises(LongitudeError, match="not valid SPARQL"):
        graph.sparql("SELECT")
