"""Vignettes, through the real litellm to a server on loopback, and on into a cohort. All are model-written."""

import json
import re
import subprocess
import sys

import pytest

from longitude import Cohort, LongitudeError, Task
from longitude.authoring import import_vignettes
from longitude.authoring.vignettes.grounding import Grounded, Presentation, ground, presentation_of
from longitude.authoring.vignettes.joining import history_of, joined
from longitude.authoring.vignettes.proposing import Item, proposed
from longitude.authoring.vignettes.quantities import dose
from longitude.authoring.vignettes.reading import Vignette, read_vignettes
from longitude.authoring.vignettes.who import age_and_sex
from longitude.dates import age_on
from longitude.ontology import ontology
from tests.provider import MODELS, provider
from tests.replies import ideal

pytest.importorskip("scispacy", reason="needs the nlp extra")


def item(kind, name, quote=None, **more):
    return {"type": kind, "name": name, "quote": quote or name, **more}


VIGNETTES = {
    "a": (
        "A 52-year-old man with hypertension comes to the emergency department with fever and a cough. He denies chest "
        "pain. He takes lisinopril 20 mg. Temperature is 102.2 F. His mother had gout. He has pneumonia.",
        [
            item("diagnosis", "pneumonia", code="C34.90"),
            item("history", "hypertension"),
            item("symptom", "fever"),
            item("symptom", "chest pain", "denies chest pain", absent=True),
            item("medication", "lisinopril", "lisinopril 20 mg", value=20, unit="mg"),
            item("measurement", "temperature", "Temperature is 102.2 F", value=102.2, unit="F"),
            item("history", "gout"),
            item("symptom", "headache"),
        ],
    ),
    "b": (
        "A 55 y/o M with hypertension has coarse features and his hat no longer fits. He has no asthma.",
        [
            item("diagnosis", "acromegaly", "coarse features", code="E22.0"),
            item("history", "hypertension"),
            item("history", "asthma", "no asthma", absent=True),
        ],
    ),
    "c": (
        "A 53-year-old woman with hypertension has a migraine.",
        [item("diagnosis", "migraine"), item("history", "hypertension")],
    ),
    "d": ("A 4-year-old boy has croup.", []),
    "e": ("A 40-year-old woman feels odd.", "I cannot tell."),
}


def script(request):
    [reply] = [reply for text, reply in VIGNETTES.values() if text in request.prompt]
    return reply if isinstance(reply, str) else f"```json\n{json.dumps({'items': reply})}\n```"


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("vignettes")
    (folder / "cases.jsonl").write_text(
        "".join(json.dumps({"id": k, "text": t}) + "\n" for k, (t, _) in VIGNETTES.items())
    )
    with provider(script) as server:
        options = {"model": "local", "api_base": server.url}
        first = import_vignettes(folder / "cases.jsonl", folder / "out", **options)
        again = import_vignettes(folder / "cases.jsonl", folder / "out", **options)
        assert (len(server.requests), again) == (4, first)  # the child's is never sent, and nothing is sent twice
    return first


def test_those_that_fit_are_joined_and_the_rest_is_listed(imported):
    assert imported.patients == [["a", "b"], ["c"]]
    listed = [json.loads(line) for line in (imported.folder / "ungrounded.jsonl").read_text().splitlines()]
    assert {(each["vignette"], each["name"], each["why"]) for each in listed} == {
        ("a", "gout", "it is said of a relative"),
        ("a", "headache", "its quote is not in the vignette"),
        ("d", "", "its patient is not 19 to 94 years old"),
        ("e", "", "the model's reply lists nothing"),
    }


def test_they_are_backbones_and_each_fact_keeps_its_span(imported, tmp_path):
    cohort = Cohort.generate(3, tokens=30_000, backbone=imported.folder).save(tmp_path / "cohort")
    report = cohort.verify()
    assert (report.faults, report.skipped) == ([], [])
    by_sex = {case.record.graph.patient.sex: case for case in cohort}
    man, graph = by_sex["M"], by_sex["M"].record.graph
    assert (man.category, by_sex["F"].category != "administrative") == ("administrative", True)
    said = {}
    for fact in graph.facts.values():
        if fact.provenance.name.startswith("vignette") and fact.concept in ontology():
            key, span = fact.provenance.resource.split("#")
            said[ontology()[fact.concept].name] = fact, VIGNETTES[key][0][slice(*map(int, span.split("-")))]
    assert said["temperature"][0].value == 39 and said["temperature"][1] == "Temperature is 102.2 F"
    assert said["chest pain"][0].status == "ruled_out"
    assert age_on(said["fever"][0].recorded, graph.patient.born) == 52
    rare, words = said["acromegaly"]
    assert (rare.provenance.name, words) == ("vignette.inferred", "coarse features")
    assert re.search("No (history of|h/o) asthma", man.record.text) and '"E22.0"' in json.dumps(man.record.bundle)
    assert "C34.90" not in json.dumps(man.record.bundle)
    for name in ("problem-list", "summary", "extraction"):
        assert (task := Task(cohort, name)).score(ideal(task)).summary()["score"] == 1
    [sample] = [each for each in Task(cohort, "problem-list") if each.case == man.id]
    assert "E22.0" in sample.gold.neutral.values()


def test_a_dry_run_prices_it_and_writes_nothing(imported, tmp_path):
    source = imported.folder.parent / "cases.jsonl"
    command = ["vignettes", source, "--model", MODELS["openai"], "--out", tmp_path / "out", "--dry-run"]
    done = subprocess.run([sys.executable, "-m", "longitude", *command], capture_output=True, text=True, check=True)
    assert "4 calls" in done.stdout and "$" in done.stdout
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("text", "proposal", "outcome"),
    [
        ("Has HTN.", item("history", "high blood pressure", "HTN"), "hypertension"),
        ("Has cystic fibrosis.", item("diagnosis", "cystic fibrosis", code="J45.909"), "E84.9"),
        ("Has zorbic disease.", item("diagnosis", "zorbic disease", code="E84.9"), "kept without one"),
        (
            "Has a cough.",
            item("diagnosis", "zorbic disease", "cough", code="E84.9"),
            "no concept or code has that name",
        ),
        ("Has a tear.", item("diagnosis", "aortic dissection", "tear", code="I71.010"), "I71.00"),
        ("No cystic fibrosis.", item("history", "cystic fibrosis"), "reads otherwise (denied)"),
        ("Has a fever.", item("symptom", "fever", absent=True), "reads otherwise (has)"),
        ("His father had asthma. He has asthma.", item("history", "asthma"), "asthma"),
        ("Is allergic to zorbamycin.", item("allergy", "zorbamycin"), "allergies_not_reviewed"),
        ("Has a fever.", item("symptom", "headache", "fever"), "does not name it"),
        ("Is allergic to amoxicillin.", item("medication", "amoxicillin"), "reads otherwise (allergy)"),
        ("Has endometriosis and is pregnant.", item("history", "pregnancy", "pregnant"), "patient's sex"),
        ("K is 5.9 mEq/L.", item("measurement", "potassium", "K is 5.9", value=5.9, unit="mEq/L"), "potassium"),
        ("K is 5.9 mEq/L.", item("measurement", "potassium", "K is 5.9", value=3.9, unit="mEq/L"), "hold its value"),
        ("Glucose 7 mmol/L.", item("measurement", "glucose", "Glucose 7", value=7, unit="mmol/L"), "unit is not mg/dL"),
        ("Sodium is 128.", item("measurement", "glucose", "Sodium is 128", value=128), "does not name it"),
        (
            "His wife's hemoglobin is 7.1.",
            item("measurement", "hemoglobin", "hemoglobin is 7.1", value=7.1),
            "someone else",
        ),
        (
            "Creatinine was 0.9 last year.",
            item("measurement", "creatinine", "Creatinine was 0.9", value=0.9),
            "another day",
        ),
        ("A colonoscopy was done 8 years ago.", item("procedure", "colonoscopy"), "some other time"),
        ("Has a cough. Gout is ruled out.", item("diagnosis", "gout", "cough"), "denies it"),
        ("Pulse 900.", item("measurement", "pulse", "Pulse 900", value=900, unit="bpm"), "impossible"),
    ],
)
def test_only_what_the_words_bear_out_is_grounded(text, proposal, outcome):
    man = presentation_of(Vignette("v", "f", f"A 50-year-old man is seen. {text}"))
    left = ground(man, [Item.model_validate(proposal)])
    kept = [name for each in man.items for name in (each.concept, *ontology()[each.concept].all("icd10cm"))]
    assert outcome in kept or [outcome in each.why for each in left] == [True]


@pytest.mark.parametrize(
    ("values", "kept"), [((90, 90), [90]), ((90, 110), []), ((90, 110, 130), []), ((90, 110, 90), [])]
)
def test_a_measurement_is_kept_only_if_it_has_one_value(values, kept):
    quotes = [f"Pulse {value}." for value in values]
    man = presentation_of(Vignette("v", "f", f"A 50-year-old man is seen. {' '.join(quotes)}"))
    proposals = [item("measurement", "pulse", quote, value=value) for quote, value in zip(quotes, values, strict=True)]
    left = ground(man, [*map(Item.model_validate, proposals)])
    assert [each.value for each in man.items] == kept
    assert [each.quote for each in left] == ([] if kept else quotes)


@pytest.mark.parametrize(
    ("text", "who"),
    [
        ("After 30 years of smoking, a 68-year-old man is seen.", (68, "M")),
        ("A man with 10 years of diabetes, aged 60, is seen.", (60, "M")),
        ("A 45-year-old teacher has a fever of 102 F. He has a cough.", (45, "M")),
        ("A woman brings her 72-year-old father.", (72, "M")),
        ("A 30-year-old previously healthy woman is brought by her father.", (30, "F")),
        ("58 y/o M, seen with his wife.", (58, "M")),
        ("19F with a cough. Appendectomy at age 11.", (19, "F")),
        ("A 45-year-old teacher is seen.", "it does not give the patient's sex"),
    ],
)
def test_age_and_sex_are_the_patients(text, who):
    assert age_and_sex(text) == who


@pytest.mark.parametrize(
    ("words", "given"), [("50 mcg daily", (50, "mcg")), ("50 mg/kg", (None, None)), ("150 mg", (None, None))]
)
def test_a_dose_has_the_unit_of_the_text(words, given):
    assert dose(Item.model_validate(item("medication", "levothyroxine", value=50, unit="mg")), words) == given


def seen(key, age, *items, sex="F"):
    return Presentation(
        Vignette(key, "f", "text"), sex, age, [Grounded(*each[:2], (0, 4), *each[2:]) for each in items]
    )


@pytest.mark.parametrize(
    ("other", "is_joined"),
    [
        (seen("b", 48, ("history", "asthma")), True),
        (seen("b", 49, ("history", "asthma")), False),
        (seen("b", 44, ("history", "asthma"), sex="M"), False),
        (seen("b", 44, ("history", "migraine")), False),
        (seen("b", 44, ("history", "asthma"), ("history", "gout", True)), False),
        (seen("b", 44, ("history", "asthma"), ("treatment", "amoxicillin")), False),
    ],
)
def test_vignettes_are_joined_only_if_they_could_be_one_patient(other, is_joined):
    one = seen("a", 40, ("diagnosis", "gout"), ("history", "asthma"), ("allergy", "amoxicillin"))
    assert len(joined([other, one])) == 2 - is_joined


def test_each_is_used_once_and_keeps_its_age():
    many = [seen(f"v{n}", 30 + n // 2, ("history", "asthma")) for n in range(40)]
    groups = joined(many)
    assert sorted(each.vignette.id for group in groups for each in group) == sorted(each.vignette.id for each in many)
    for group in groups:
        history = history_of(group, [])
        assert [age_on(visit.day, history.born) for visit in history.visits] == [each.age for each in group]


@pytest.mark.parametrize("reply", ["", "no", "[" * 5000, '{"items": 3}', '{"items": []}', "\ud800{"])
def test_a_reply_with_no_items_is_none(reply):
    assert proposed(reply) is None


@pytest.mark.parametrize(
    ("name", "data", "outcome"),
    [
        ("v.csv", "\ufeffID;Vignette;Answer\r\n7;A man;gout\r\n", [("7", "A man\nAnswer: gout")]),
        ("v.json", '[{"question": "A man"}]', [("1", "A man")]),
        ("v.txt", "A\u00a0man\r\nis seen\r\n", [("v", "A man\nis seen")]),
        ("v.jsonl", '{"id": 1, "text": "a"}\n{"id": 1, "text": "b"}', "two vignettes with the id '1'"),
        ("v.jsonl", '{"id": 1}', "line 1 has no text"),
        ("v.txt", "x" * 20_001, "20,001 characters"),
        ("v.jsonl", "", "holds no vignette"),
    ],
)
def test_files_are_read_as_people_save_them(name, data, outcome, tmp_path):
    (tmp_path / name).write_bytes(data.encode())
    if isinstance(outcome, str):
        with pytest.raises(LongitudeError, match=outcome):
            read_vignettes(tmp_path / name)
    else:
        assert [(each.id, each.text) for each in read_vignettes(tmp_path / name)] == outcome
