"""The invariants of docs/architecture.md, as tests of one built case. Every family takes the same."""

from __future__ import annotations

import itertools
import random
from collections.abc import Callable
from datetime import timedelta

from longitude.aging import Shortener
from longitude.authoring.lived import Lived
from longitude.cohort.derivation import in_play
from longitude.content.statements import mentions
from longitude.graph import Condition, Fact, Medication, Observation, PatientGraph, Provenance
from longitude.graph.facts import Node
from longitude.ontology import ontology
from longitude.render import bundle, render
from longitude.storylines.answers import UNDETERMINED
from longitude.storylines.distance import distance_fault
from longitude.storylines.plot import FEWEST_DISTRACTORS, MOST_DISTRACTORS
from longitude.storylines.script import Hop

Invariant = Callable[[Lived, random.Random], bool]
INVARIANTS: dict[str, Invariant] = {}


def _invariant(holds: Invariant) -> Invariant:
    INVARIANTS[holds.__name__.replace("_", " ")] = holds
    return holds


def _without_provenance(graph: PatientGraph) -> PatientGraph:
    blank = {"provenance": Provenance(), "episode": None}
    return graph.edit(add=[fact.model_copy(update=blank) for fact in graph.facts.values()])


def hosting(graph: PatientGraph) -> set[str | None]:
    """The episodes whose documents hold planted facts."""
    made = ((key, fact.provenance) for key, fact in graph.facts.items() if not fact.coded)
    planted = (key for key, each in made if each.made_by == "storyline" or each.name.startswith("decoy."))
    return {graph.stating(key)[0].episode for key in planted}


# 1. The gold comes from the query.


@_invariant
def the_query_finds_the_planted_row_without_provenance(case: Lived, rng: random.Random) -> bool:
    planted = case.result.answer == case.plot.answers[case.row] != UNDETERMINED
    return planted and case.query(_without_provenance(case.graph)) == case.result


@_invariant
def the_gold_ignores_the_order_of_insertion(case: Lived, rng: random.Random) -> bool:
    nodes: list[Node] = [node for table in case.graph._tables().values() for node in table.values()]
    rng.shuffle(nodes)
    shuffled = PatientGraph(case.graph.today, nodes)
    return case.query(shuffled) == case.result and shuffled.to_json() == case.graph.to_json()


@_invariant
def the_gold_ignores_irrelevant_facts(case: Lived, rng: random.Random) -> bool:
    relevant, extra = case.graph.facts[min(case.result.evidence[0])], list[Fact]()
    for day in (case.graph.today - timedelta(rng.randrange(3600)) for _ in range(rng.randint(1, 4))):
        others = (
            Condition(concept="gout", recorded=day),
            Medication(concept="cetirizine", action="start", dose=10, recorded=day),
            Observation(concept="urine_ph", value=8, recorded=day),
        )
        extra += (each for each in others if each.concept not in case.plot.storyline.concepts)
        extra.append(relevant.model_copy(update={"id": "", "recorded": day, "status": "entered_in_error"}))
    return case.query(case.graph.edit(add=extra)) == case.result


@_invariant
def the_gold_survives_saving_and_loading(case: Lived, rng: random.Random) -> bool:
    loaded = PatientGraph.from_json(case.graph.to_json())
    return loaded == case.graph and case.query(loaded) == case.result


@_invariant
def sparql_agrees_with_networkx(case: Lived, rng: random.Random) -> bool:
    paths = case.plot.storyline.paths
    ours = [{tuple(fact.id for fact in run) for run in path.match(case.graph)} for path in paths]
    theirs = [{tuple(row.values()) for row in case.graph.sparql(path.sparql())} for path in paths]
    return ours == theirs and sum(map(len, ours)) >= 3


@_invariant
def the_background_never_uses_or_names_what_is_reserved(case: Lived, rng: random.Random) -> bool:
    graph, barred = case.background.graph, case.plot.reservation.barred(case.graph.patient.sex)
    pages = (page for key, page in render(graph).items() if graph.documents[key].episode)
    said = ((graph.facts[key], page.text[start:end]) for page in pages for key, start, end in page.mentions)
    return not any(
        fact.concept in barred or (fact.kind == "finding" and mentions(words) & barred)
        for fact, words in said
        if fact.provenance.made_by == "rule"
    )


# 2. Every hop is needed.


@_invariant
def without_any_one_hop_the_answer_cannot_be_determined(case: Lived, rng: random.Random) -> bool:
    return all(case.query(case.plot.withholding(case.graph, hop)).answer == UNDETERMINED for hop in case.plot.hops)


@_invariant
def another_value_of_any_hop_changes_the_answer(case: Lived, rng: random.Random) -> bool:
    others = [case.plot.neighbors(case.row, position) for position in range(len(case.row))]
    answers = (case.query(case.with_row(other)).answer for other in itertools.chain(*others))
    return all(others) and all(each not in (case.result.answer, UNDETERMINED) for each in answers)


@_invariant
def distractors_change_nothing_until_they_are_believed(case: Lived, rng: random.Random) -> bool:
    plot, small = case.plot, in_play(case.plot, case.graph)
    believed = [case.query(plot.believing(case.graph, lure)).answer for lure in plot.lures]
    return (
        FEWEST_DISTRACTORS <= len(plot.lures) <= MOST_DISTRACTORS
        and all(lure.ids <= case.graph.facts.keys() for lure in plot.lures)
        and all(case.query(small.edit(remove=lure.ids)) == case.query(small) for lure in plot.lures)
        and believed == [case.query(plot.believing(small, lure)).answer for lure in plot.lures]
        and UNDETERMINED not in believed
        and any(answer != case.result.answer for answer in believed)
    )


# 3. Text comes only from the graph.


@_invariant
def every_fact_is_stated_where_the_graph_has_it(case: Lived, rng: random.Random) -> bool:
    stated = {key: {span.name for span in page.mentions} for key, page in case.pages.items()}
    listed = {key: set(document.facts()) for key, document in case.graph.documents.items()}
    return stated == listed and set().union(*stated.values()) == case.graph.facts.keys()


@_invariant
def no_condition_or_drug_is_named_outside_a_fact(case: Lived, rng: random.Random) -> bool:
    named: set[str] = set()
    for key, page in case.pages.items():
        outside = list(page.text)
        for _, start, end in page.mentions:
            outside[start:end] = " " * (end - start)
        if case.graph.documents[key].kind != "lab_report":  # the heading of a panel may name one
            named.update(*(mentions("".join(outside[start:end])) for _, start, end in page.sections))
    return not any(ontology().is_a(each, "condition") or ontology().is_a(each, "drug") for each in named)


@_invariant
def each_clinical_resource_belongs_to_one_document(case: Lived, rng: random.Random) -> bool:
    made, parties = bundle(case.graph, case.pages, "record"), ("Patient", "Practitioner", "Organization")
    clinical = (
        each["resource"]["id"] for each in made.json["entry"] if each["resource"]["resourceType"] not in parties
    )
    return sorted(clinical) == sorted(itertools.chain(*made.resources.values()))


# 4. The renderer does not know what is evidence. import-linter checks what it imports.


@_invariant
def rendering_is_the_same_without_provenance(case: Lived, rng: random.Random) -> bool:
    pages = render(blind := _without_provenance(case.graph))
    return pages == case.pages and bundle(blind, pages, "record") == bundle(case.graph, case.pages, "record")


# 5. No document knows the future.


@_invariant
def documents_read_the_same_once_the_future_is_removed(case: Lived, rng: random.Random) -> bool:
    graph, day = case.graph, rng.choice(case.graph.timeline).day
    later = [d.id for d in graph.timeline if d.day > day] + [f.id for f in graph.facts.values() if f.recorded > day]
    unended = (f.model_copy(update={"end": None}) for f in graph.facts.values() if f.end and f.recorded <= day < f.end)
    then = render(graph.edit(add=unended, remove=later))
    return bool(then) and all(page.text == case.pages[key].text for key, page in then.items())


@_invariant
def a_fact_goes_no_further_than_its_reach(case: Lived, rng: random.Random) -> bool:
    graph = case.graph
    places = {d.id: graph.organizations[graph.practitioners[d.author].organization] for d in graph.timeline}
    for key, fact in graph.facts.items():
        first, *copies = graph.stating(key)
        for copy in copies:
            source, place = places[first.id], places[copy.id]
            near = place == source or not (place.outside or source.outside) or copy.episode == first.episode
            if fact.reach == "document" or not near:
                return False
    return True


# 6. Hops are distant.


@_invariant
def hops_are_distant_whichever_documents_are_chosen(case: Lived, rng: random.Random) -> bool:
    groups = [[d.day for fact in group for d in case.graph.stating(fact)] for group in case.result.evidence]
    return len(groups) >= 3 and all(groups) and not distance_fault(groups)


# 7. Same version, same seed, same bytes.


@_invariant
def a_twin_differs_only_where_the_changed_hop_is_stated(case: Lived, rng: random.Random) -> bool:
    position = rng.randrange(len(case.row))
    twin, hop = case.with_row(case.plot.neighbors(case.row, position)[0]), case.plot.hops[position]
    facts = (
        case.plot.hop_facts(hop)
        if isinstance(hop, Hop)
        else {key for key, fact in twin.facts.items() if fact.concept in hop.jitter}
    )
    theirs, stating = render(twin), {document.id for fact in facts for document in twin.stating(fact)}
    changed = {key for key, page in theirs.items() if page.text != case.pages[key].text}
    return list(theirs) == list(case.pages) and bool(changed) and changed <= stating - {case.graph.timeline[-1].id}


@_invariant
def a_shortened_record_keeps_every_unrelated_document(case: Lived, rng: random.Random) -> bool:
    shortener = Shortener(case.graph, hosting(case.graph))
    short = shortener.keep(int(rng.uniform(0, 0.95) * len(shortener.order)))
    kept = render(short)
    unrelated = [key for key in kept if short.facts.keys() >= set(case.graph.documents[key].facts())]
    same = bool(unrelated) and all(kept[key].text == case.pages[key].text for key in unrelated)
    return len(kept) < len(case.pages) and same and case.query(short).answer == case.result.answer


# 8. Nothing a model sees tells the gold.


@_invariant
def ids_times_and_fhir_fields_are_the_same_in_every_row(case: Lived, rng: random.Random) -> bool:
    def outline(graph: PatientGraph) -> tuple[object, ...]:
        pages = render(graph)
        resources = (entry["resource"] for entry in bundle(graph, pages, "record").json["entry"])
        # A result's flag follows from its value, which is the hop.
        shapes = [(each["id"], sorted(each.keys() - {"interpretation"})) for each in resources]
        return [(d.time, pages[d.id].text.partition("\n")[0]) for d in graph.timeline], shapes

    return outline(case.with_row(rng.choice(sorted(case.plot.rows_in_use - {case.row})))) == outline(case.graph)
