from datetime import date, timedelta

import pyoxigraph
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from longitude import LongitudeError
from longitude.graph import (
    ANYONE,
    PATIENT,
    Condition,
    Kinship,
    Medication,
    Observation,
    PatientGraph,
    Pattern,
    Person,
    Provenance,
    Trend,
)
from longitude.graph.pedigree import Pedigree
from longitude.ontology import ontology

TODAY = date(2024, 11, 5)
PEOPLE = [
    Person(id=PATIENT, given='Ann "A" \\ <b>\n', sex="F"),
    Person(id="dad", given="Bo", sex="M", relation="father"),
    Person(id="wife", given="Cy", sex="F", relation="wife"),
]
shared = {
    "recorded": st.integers(0, 6).map(lambda n: TODAY - timedelta(400 * n)),
    "subject": st.sampled_from([PATIENT, PATIENT, PATIENT, "dad", "wife", None]),
    "status": st.sampled_from(["confirmed"] * 5 + ["never_taken"]),
    "corrects": st.sampled_from([None] * 8 + ["f0", "f1"]),
}
facts = st.builds(
    Medication,
    concept=st.sampled_from(["lisinopril", "amlodipine", "antihypertensive", "aspirin"]),
    action=st.sampled_from(["take", "stop"]),
    supply=st.sampled_from([None, "mail_order", "local_pharmacy"]),
    tablets=st.sampled_from([None, 0.5, 1]),
    **shared,
) | st.builds(Observation, concept=st.just("calcium"), value=st.sampled_from([None, 9.2, 9.7, 9.9, 10.4]), **shared)
PATHS = [
    Pattern(Medication, "antihypertensive", action="take").then(
        Medication, "antihypertensive", action="stop", same="supply"
    ),
    Pattern(Medication, "drug", of=ANYONE, supply="supply", tablets=(0.5, 1)),
    Pattern(Medication, "ace_inhibitor", of="blood_relative"),
    Trend("calcium", changed_by=0.7),
    Trend("calcium", changed_by=-0.5).then(Medication, "drug"),
]


@pytest.fixture(scope="module")
def concepts():
    return [
        quad for file in ontology().files for quad in pyoxigraph.parse(path=file) if "broader" in quad.predicate.value
    ]


@settings(max_examples=80)
@given(drawn=st.lists(facts, min_size=6, max_size=16))
def test_sparql_finds_what_networkx_finds(concepts, drawn):
    graph = PatientGraph(TODAY, [*PEOPLE, *(fact.model_copy(update={"id": f"f{n}"}) for n, fact in enumerate(drawn))])
    store = pyoxigraph.Store()
    store.extend(concepts)
    store.load(graph.to_turtle(), pyoxigraph.RdfFormat.TURTLE)
    for path in PATHS:
        solutions = {tuple(term.value.rsplit(":", 1)[1] for term in each) for each in store.query(path.sparql())}
        assert solutions == {tuple(fact.id for fact in run) for run in path.match(graph)}


def test_a_trend_matches_the_pairs_that_moved():
    results = [
        Observation(concept="calcium", value=v, recorded=date(2015 + n, 1, 1)) for n, v in enumerate((9.2, 9.5, 10.4))
    ]
    runs = Trend("calcium", changed_by=1).match(PatientGraph(TODAY, [*PEOPLE, *results]))
    assert [[fact.value for fact in run] for run in runs] == [[9.2, 10.4]]


def test_a_misspelt_field_is_refused():
    with pytest.raises(LongitudeError, match="no field 'dosage'"):
        Pattern(Medication, "drug", dosage=1)


def test_a_graph_saves_loads_and_exports_its_provenance(tmp_path):
    problem = Condition(id="problem", concept="hypertension", recorded=TODAY)
    made = Provenance(made_by="rule", name="steps", follows=("problem",))
    pill = Medication(
        id="pill", concept="lisinopril", action="take", recorded=TODAY, bears_on="problem", provenance=made
    )
    graph = PatientGraph(TODAY, [*PEOPLE, problem, pill])
    graph.save(tmp_path / "graph.json")
    assert PatientGraph.load(tmp_path / "graph.json") == graph
    assert graph.network.has_edge("pill", "problem", "treats")
    rdf = graph.to_rdf()
    derived = rdf.query("SELECT ?b { ?a <http://www.w3.org/ns/prov#wasDerivedFrom> ?b }")
    assert [str(row.b) for row in derived] == ["urn:longitude:record:record:problem"]
    assert PEOPLE[0].given in map(str, rdf.objects())


@pytest.mark.parametrize(
    ("ties", "expected"),
    [
        ([("a", "sibling", PATIENT)], 0.5),
        ([("a", "paternal_half_sibling", PATIENT)], 0.25),
        ([("a", "daughter", PATIENT)], 0.5),
        ([("b", "sibling", "dad"), ("b", "mother", "a")], 0.125),
        ([("b", "mother", "a"), ("b", "mother", PATIENT)], 0.25),
        ([("a", "sibling", "wife")], 0),
    ],
)
def test_relatedness(ties, expected):
    people = {person.id: person for person in (*PEOPLE, *(Person(id=key, given=key, sex="F") for key in "ab"))}
    pedigree = Pedigree(people, [Kinship(subject=s, concept=c, other=o, recorded=TODAY) for s, c, o in ties])
    assert pedigree.relatedness(PATIENT, "a") == pedigree.relatedness("a", PATIENT) == expected
