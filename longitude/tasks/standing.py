"""What a chart shows of its patient as of today: the key findings, and all else that may fairly be said."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from longitude.content import library
from longitude.graph import PATIENT, Allergy, Condition, Fact, Medication, PatientGraph, Procedure
from longitude.ontology import ontology
from longitude.ontology.own import is_own
from longitude.tasks.lexicon import NO_ALLERGIES, concepts_of, mentions
from longitude.tasks.source import Source

_SERIOUS = frozenset({"admission_note", "operative_report"})
_RECENT_DAYS = 180
_SHORT_DAYS = 75
# Their episodes are short, but no note says that they are gone.
_MAY_LAST = frozenset(
    {"benign_palpitations", "benign_positional_vertigo", "cataract", "colon_polyp", "deviated_septum"}
    | {"hemorrhoids", "melanocytic_nevus", "temporomandibular_disorder"}
)


@cache
def _passing() -> frozenset[str]:
    """The illnesses that any reader would take to be over in half a year."""
    episodes = library().every_episode()
    short = {each.condition for each in episodes if each.condition and each.days <= _SHORT_DAYS and not each.lasting}
    return frozenset(short - _MAY_LAST - library().conditions.keys())


@cache
def possible_problems() -> frozenset[str]:
    """The conditions that can be chronic, or lead to an admission or an operation."""
    episodes = library().every_episode()
    serious = (each for each in episodes if any(not _SERIOUS.isdisjoint(contact.kind) for contact in each.contacts))
    return frozenset(library().conditions.keys() | {each.condition for each in serious if each.condition})


def with_classes(concepts: Iterable[str]) -> frozenset[str]:
    return frozenset().union(*map(ontology().ancestors, concepts))


def severity(concept: str) -> int:
    return int(ontology()[concept].one("severity", 1))


class Standing:
    """The storyline's concepts are never key, as only its query can settle them. Nor is what is named in passing,
    nor a user's concept, which no scorer could find in a reply.
    """

    def __init__(self, source: Source) -> None:
        today = source.graph.today
        own = [fact for fact in source.structured if fact.subject == PATIENT]
        told = {fact.concept for fact in own if not fact.coded and not fact.provenance.name.startswith("mess.")}
        true = [fact for fact in own if source.stands(fact)]
        sure = [
            fact for fact in true if fact.coded and fact.concept not in source.reserved and not is_own(fact.concept)
        ]
        conditions = [fact for fact in sure if isinstance(fact, Condition)]
        self.active = _concepts(f for f in conditions if not f.end and _is_chronic(f))
        serious = _concepts(fact for fact in conditions if _is_serious(source, fact))
        self.serious = [each for each in serious if each not in self.active]
        self.operations = _concepts(
            f for f in sure if isinstance(f, Procedure) and ontology().is_a(f.concept, "surgery")
        )
        self.drugs = _concepts(
            f
            for f in sure
            if isinstance(f, Medication)
            and f.action in ("prescribe", "adjust", "take")
            and f.reach == "shared"
            and not f.end
            and f.concept not in told
        )
        self.allergies = _concepts(f for f in sure if isinstance(f, Allergy) and f.concept not in told)
        self.no_allergies = not any(isinstance(f, Allergy) for f in own) and NO_ALLERGIES in _concepts(true)

        # A list that lags still shows that the patient once had the thing.
        ever = [*true, *(fact for fact in own if fact.status == "superseded")]
        unsettled = told | source.reserved | _on_the_last_drug_list(source.graph)
        recent = {fact.concept for fact in ever if (today - (fact.end or fact.recorded)).days <= _RECENT_DAYS}
        inferred = frozenset(
            each
            for concept in with_classes(told | {*self.operations})
            if concept in ontology()
            for each in ontology()[concept].all("suggests")
        ).union(*(ontology().members(each) for each in told if ontology().is_a(each, "drug")))
        unsettled |= inferred | concepts_of(mentions("\n".join(ontology()[each].name for each in self.operations)))
        settled = {fact.concept for fact in ever} - recent - unsettled
        self.over = frozenset((settled & _passing()) - set(self.serious))
        self.past_drugs = frozenset(f.concept for f in ever if _is_over(f) and f.concept in settled) - set(self.drugs)
        # A note may tell of a side effect of any drug that was taken.
        taken = {fact.concept for fact in ever if isinstance(fact, Medication)}
        reactions = {fact.concept for fact in own if isinstance(fact, Allergy)}
        self.allergens = with_classes(reactions | told | inferred | source.reserved) | taken
        # Each of these may be grounds for a diagnosis that the graph does not name.
        stays = sum(each.kind == "discharge_summary" for each in source.graph.timeline)
        self.loose_ends = len(told) + len(self.operations) + stays
        # A condition whose own visits a short record has dropped still shows in its drugs and messages.
        rules = {fact.provenance.name for fact in source.graph.facts.values()}
        cared_for = {rule.partition(".")[0] for rule in rules} & library().conditions.keys()
        named = frozenset().union(*(each.affirmed for _, each in source.narrative))
        named -= library().conditions.keys()  # the graph has each of these that the patient does
        deduced = concepts_of(mentions(str(source.gold.answer).replace("_", " ")))
        self.supported = with_classes({fact.concept for fact in ever} | unsettled | cared_for | named | deduced)
        self.uses = _uses(source)


def _is_chronic(fact: Fact) -> bool:
    imported = fact.provenance.made_by == "import" and fact.concept not in _passing() and severity(fact.concept) > 1
    return fact.concept in library().conditions or imported


def _is_serious(source: Source, fact: Fact) -> bool:
    kinds = {document.kind for document in source.episodes.get(fact.episode, ())}
    return fact.concept != "pregnancy" and not kinds.isdisjoint(_SERIOUS)


def _on_the_last_drug_list(graph: PatientGraph) -> set[str]:
    lists = (each.sections["medications"] for each in reversed(graph.timeline) if "medications" in each.sections)
    return {graph.facts[key].concept for key in next(lists, ())}


def _uses(source: Source) -> dict[str, set[str]]:
    """For each drug, the conditions that it was given for."""
    uses, facts = defaultdict(set), source.graph.facts
    for fact in source.structured:
        if isinstance(fact, Medication):
            cause = facts[fact.bears_on].concept if fact.bears_on in facts else fact.provenance.name.partition(".")[0]
            if ontology().is_a(cause, "condition"):
                uses[fact.concept].add(cause)
    return dict(uses)


def _is_over(fact: Fact) -> bool:
    return isinstance(fact, Medication) and bool(fact.end or fact.action == "give")


def _concepts(facts: Iterable[Fact]) -> list[str]:
    return list(dict.fromkeys(fact.concept for fact in facts))
