"""Whether an episode can happen to this patient on this day."""

from __future__ import annotations

from datetime import date

from longitude.aging import prescribing
from longitude.aging.calendar import LOCKDOWN, NO_TRAVEL
from longitude.aging.chart import Chart
from longitude.content import library
from longitude.content.schema import Contact, Episode, Who
from longitude.graph import Immunization
from longitude.ontology import ontology

_REST_DAYS = 150  # before the same illness can come again
_SEASONAL = ("influenza_vaccine", "covid_vaccine")


class Eligibility:
    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self._last: dict[str, date] = {}

    def began(self, episode: Episode, day: date) -> None:
        self._last[episode.id] = self._last[episode.condition or episode.id] = day

    def suits(self, who: Who, day: date) -> bool:
        chart = self._chart
        return (
            who.sex in (None, chart.patient.sex)
            and who.years[0] <= day.year <= who.years[1]
            and (not who.months or day.month in who.months)
            and who.age[0] <= chart.age(day) <= who.age[1]
            and (not who.needs or chart.has_any(who.needs, day))
            and not (who.not_with and chart.has_any(who.not_with, day))
        )

    def possible(self, episode: Episode, day: date) -> bool:
        chart, last = self._chart, self._last.get(episode.condition or episode.id, date.min)
        if (episode.who.once and episode.id in self._last) or (day - last).days < (
            _REST_DAYS if len(episode.contacts) > 1 else 10
        ):
            return False
        done = (c.procedure for c in episode.contacts if c.procedure and episode.who.once)
        return (
            self.suits(episode.who, day)
            and not self._put_off(episode, day)
            and chart.unusable(day.year).isdisjoint((episode.condition, *episode.about))
            and chart.reservation.unmoved.isdisjoint(episode.physiology)
            and not any(chart.has(procedure, day) for procedure in done)
            and all(self.allowed(contact, day) for contact in episode.contacts if contact.chance == 1)
        )

    def _put_off(self, episode: Episode, day: date) -> bool:
        """The pandemic, or a pregnancy, stops what can wait."""
        first = episode.contacts[0]
        if first.outside and library().kinds[first.kind[0]].setting and NO_TRAVEL[0] <= day < NO_TRAVEL[1]:
            return True
        procedures = any(contact.procedure for contact in episode.contacts)
        in_person = procedures or any(
            library().kinds[c.kind[0]].setting in ("office", "home") for c in episode.contacts
        )
        if LOCKDOWN[0] <= day < LOCKDOWN[1] and in_person and not episode.condition:
            return True
        return procedures and self._chart.has("pregnancy", day)

    def _imported(self, vaccine: str, day: date) -> bool:
        """Whether an imported history has this vaccine, or its like, too near for another."""
        alike = {vaccine, *ontology()[vaccine].all("broader")} - {"vaccine"}
        days = 300 if vaccine in _SEASONAL else 3650
        shots = (fact for fact in self._chart.backbone.imported if isinstance(fact, Immunization))
        return any(abs((shot.day - day).days) < days and alike & ontology().ancestors(shot.concept) for shot in shots)

    def allowed(self, contact: Contact, day: date) -> bool:
        if any(self._imported(vaccine, day) for vaccine in contact.vaccines):
            return False
        return self._chart.unusable(day.year).isdisjoint((contact.procedure, *contact.vaccines)) and all(
            prescribing.allowed(self._chart, options, day) for options in (*contact.prescribe, *contact.give)
        )
