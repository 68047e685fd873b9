"""Chooses a drug that the patient can have, and records it."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache
from typing import Any

from longitude.aging.chart import Chart
from longitude.aging.findings import Matter
from longitude.content.schema import Regimen
from longitude.graph import Fact, Medication
from longitude.ontology import ontology

# Nobody is given two drugs of one of these classes at once.
_ONE_AT_A_TIME = (
    {"ace_inhibitor", "angiotensin_receptor_blocker"},
    {"ssri", "snri"},
    {"fluticasone_inhaler", "fluticasone_salmeterol", "budesonide_formoterol", "fluticasone_umeclidinium_vilanterol"},
    *({each} for each in ("nsaid", "opioid", "stimulant", "sedative", "muscle_relaxant", "tricyclic", "biologic")),
    *({each} for each in ("beta_blocker", "calcium_channel_blocker", "thiazide", "statin", "sglt2_inhibitor")),
    *({each} for each in ("proton_pump_inhibitor", "bisphosphonate")),
)
_NOT_BESIDE_IMPORTED = {"anticoagulant", "p2y12_inhibitor", "loop_diuretic", "contraceptive", "antihistamine"}
_NOT_FOR_THE_OLD = frozenset({"tricyclic", "muscle_relaxant", "hydroxyzine", "zolpidem"})


def allowed(chart: Chart, alternatives: Iterable[Regimen], day: date) -> list[Regimen]:
    return [regimen for regimen in alternatives if regimen.drug not in chart.unusable(day.year)]


@cache
def _avoided_with(drug: str) -> frozenset[str]:
    return frozenset(each for kind in ontology().ancestors(drug) for each in ontology()[kind].all("avoidedWith"))


def is_safe(chart: Chart, drug: str, day: date) -> bool:
    if not _NOT_FOR_THE_OLD.isdisjoint(ontology().ancestors(drug)) and chart.age(day) >= 70:
        return False
    return not chart.has_any(_avoided_with(drug), day)


def stop_unsafe(chart: Chart, matter: Matter, day: date) -> list[Fact]:
    """Stops whatever a new diagnosis or drug has made unsafe."""
    stops: list[Fact] = []
    for drug in chart.listed("medications", day):
        if drug.provenance.made_by == "rule" and not is_safe(chart, drug.concept, day):
            chart.close(drug, day)
            about = matter.problem and matter.problem.id
            stops.append(
                chart.new(
                    Medication, drug.concept, day, "safety", drug, action="stop", bears_on=about, episode=matter.episode
                )
            )
    return stops


def choose(chart: Chart, alternatives: Iterable[Regimen], day: date) -> Regimen | None:
    """One that is allowed and safe, and doubles nothing that the patient takes."""

    def doubles(drug: str) -> bool:
        rivals = (group for group in _ONE_AT_A_TIME if not group.isdisjoint(ontology().ancestors(drug)))
        taken = [each for each in chart.listed("medications", day) if ontology().is_a(each.concept, "antidepressant")]
        if len(taken) >= 2 and ontology().is_a(drug, "antidepressant"):
            return True
        kinds = {drug}.union(*rivals)
        # An imported drug is started on its own day, whatever was prescribed before.
        to_come = (f.concept for f in chart.backbone.imported if isinstance(f, Medication) and (f.end or day) >= day)
        alike = kinds | (_NOT_BESIDE_IMPORTED & ontology().ancestors(drug))
        return chart.has_any(kinds, day) or any(alike & ontology().ancestors(c) for c in to_come)

    options = [
        regimen
        for regimen in allowed(chart, alternatives, day)
        if not doubles(regimen.drug) and is_safe(chart, regimen.drug, day)
    ]
    # Alternatives are listed with the usual choice first.
    return chart.rng.choices(options, [0.6**n for n in range(len(options))])[0] if options else None


def record(
    chart: Chart, regimen: Regimen, action: str, matter: Matter, day: date, level: int = 0, **fields: Any
) -> Medication:
    """`level` is the place in the regimen's doses."""
    if regimen.days:
        fields["end"] = day + timedelta(regimen.days)
    matter.details["drug"] = ontology()[regimen.drug].name
    return chart.new(
        Medication,
        regimen.drug,
        day,
        matter.rule,
        *filter(None, [matter.problem]),
        action=action,
        dose=regimen.doses[level],
        unit=regimen.unit,
        route=regimen.route,
        frequency=regimen.frequency,
        as_needed=regimen.as_needed,
        days=regimen.days,
        coded=True,
        bears_on=matter.problem and matter.problem.id,
        **fields,
    )
