"""Ages a backbone through ten years of care."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import partial

from longitude.aging.chart import Chart
from longitude.aging.chronic import Course
from longitude.aging.episodes import Episodes, Run
from longitude.aging.findings import Findings, Matter
from longitude.aging.imported import ImportedVisits
from longitude.aging.mess import Mess
from longitude.aging.notes import Note, Notes
from longitude.aging.physiology import SETTLING_DAYS
from longitude.aging.results import Results
from longitude.aging.visits import Visits
from longitude.backbone import Backbone, Reservation
from longitude.content import library
from longitude.content.schema import Episode, Who
from longitude.errors import LongitudeError
from longitude.graph import PatientGraph
from longitude.ontology import ontology

ILLNESSES_A_YEAR = 2.6
REFILLS_A_YEAR = 0.45  # for each chronic condition
PRENATAL_CARE = timedelta(215)
_PRODROME = timedelta(1200)  # weight and kidney function drift for years before they earn a diagnosis


@dataclass(frozen=True)
class Aged:
    """`hosts` has, for each booking of the reservation, the id of the document that it led to."""

    graph: PatientGraph
    hosts: tuple[str, ...]


def age(seed: str, backbone: Backbone, reservation: Reservation, pace: float = 1, mess: float = 1) -> Aged:
    """`pace` scales how often the patient is seen and falls ill, and `mess` how untidy the record is."""
    return _Decade(Chart(seed, backbone, reservation), pace).live(mess)


class _Decade:
    def __init__(self, chart: Chart, pace: float) -> None:
        self._chart, self._calendar, self._pace = chart, chart.calendar, pace
        self._findings = Findings(chart)
        self._notes = Notes(chart, self._findings)
        results = Results(chart, self._findings, self._notes)
        self._episodes = Episodes(chart, self._findings, self._notes, results)
        self._visits = Visits(chart, self._findings, self._notes, results)
        self._illnesses = [episode for episode in library().episodes.values() if episode.who.weight]
        self._weights = {episode.id: self._weight(episode) for episode in self._illnesses}

    def live(self, mess: float) -> Aged:
        chart, calendar = self._chart, self._calendar
        opening = calendar.free_day(calendar.first_day)
        calendar.at(calendar.office_time(opening), self._establish_care)
        start = opening + timedelta(14)
        for concept, onset in chart.backbone.onsets.items():
            if opening <= onset <= calendar.last_day - timedelta(30):
                moment = calendar.office_time(calendar.free_day(max(onset, start)))
                calendar.at(moment, partial(self._diagnose, concept))
                self._morning_of(onset - _PRODROME, partial(self._creep_up, concept))
        for child in chart.backbone.people if chart.patient.sex == "F" else ():
            if child.born and start < child.born - PRENATAL_CARE:
                self._morning_of(child.born - PRENATAL_CARE, self._conceive)
        for episode in library().episodes.values():
            for day in self._days(episode.who, start):
                self._morning_of(day, partial(self._offer, episode, None))
        for day in calendar.by_chance(ILLNESSES_A_YEAR * self._pace, start):
            self._morning_of(day, self._fall_ill)
        ImportedVisits(chart, self._findings, self._notes).book()
        runs = []
        for booking in chart.reservation.bookings:
            if booking.episode not in library().episodes:
                raise LongitudeError(f"There is no episode {booking.episode!r} in longitude/content/episodes.")
            episode = library().episodes[booking.episode]
            # A spare is an episode like any other, which a shorter record may drop.
            matter = Matter(episode.id, chart.new_id() if booking.ordinary else None, bespoke=episode.bespoke)
            runs.append(Run(episode, matter, extra_tests=booking.tests, booked=True))
            self._morning_of(booking.day, partial(self._keep_booking, runs[-1]))
        calendar.run()
        Mess(chart, self._findings, mess).make()
        return Aged(chart.graph(), tuple(run.host or "" for run in runs))

    def _morning_of(self, day: date, happen: Callable[[datetime], None]) -> None:
        self._calendar.at(datetime.combine(day, time()), happen)

    def _days(self, who: Who, start: date) -> Iterator[date]:
        if who.every_months:
            days = self._calendar.every(who.every_months, start)
        else:
            days = self._calendar.by_chance(who.per_year * self._pace, start)
        if who.every_months == 12 and who.months:
            rng, years = self._chart.rng, range(start.year, self._calendar.last_day.year + 1)
            days = (date(year, rng.choice(who.months), rng.randint(1, 28)) for year in years)
        return (day for day in days if start <= day < self._calendar.last_day)

    def _establish_care(self, moment: datetime) -> None:
        chart, day, courses = self._chart, moment.date(), []
        for concept, onset in chart.backbone.onsets.items():
            if onset < day:
                course = Course.diagnose(library().conditions[concept], chart, self._findings, onset, day, self._pace)
                course.begin_treatment(day - timedelta(1), "take")
                course.settle("good", onset)
                courses.append(course)
                self._follow(course, day)
        self._visits.establish_care(courses, moment)

    def _creep_up(self, concept: str, moment: datetime) -> None:
        for measurement, (_, poor) in library().conditions[concept].physiology.items():
            if measurement in SETTLING_DAYS:
                self._chart.body.hold(concept, measurement, poor, moment.date())

    def _conceive(self, moment: datetime) -> None:
        cesarean = self._chart.has("cesarean_delivery", moment.date()) or self._chart.rng.random() < 0.25
        self._offer(library().episodes["pregnancy_cesarean" if cesarean else "pregnancy_vaginal"], None, moment)

    def _diagnose(self, concept: str, moment: datetime) -> None:
        day = moment.date()
        if self._calendar.absent(day):
            later = self._calendar.free_day(day)
            if later <= self._calendar.last_day:
                self._calendar.at(self._calendar.office_time(later), partial(self._diagnose, concept))
            return
        course = Course.diagnose(library().conditions[concept], self._chart, self._findings, day, day, self._pace)
        self._visits.diagnose(course, moment)
        self._follow(course, day)

    def _follow(self, course: Course, day: date) -> None:
        start = day + timedelta(21)
        for episode in course.chronic.episodes:
            for each in self._days(episode.who, start):
                self._morning_of(each, partial(self._offer, episode, course))
        for each in self._calendar.by_chance(REFILLS_A_YEAR * self._pace, start):
            self._calendar.at(self._calendar.office_time(self._calendar.free_day(each)), partial(self._refill, course))

    def _offer(self, episode: Episode, course: Course | None, moment: datetime) -> None:
        if not self._episodes.eligibility.possible(episode, moment.date()):
            return
        key = self._chart.new_id()
        if not course:
            grade = "poor" if self._chart.rng.random() < 0.35 else "good"
            self._episodes.begin(Run(episode, Matter(episode.id, key, grade)), moment.date())
        elif episode.who.when in (None, course.grade):
            self._episodes.begin(Run(episode, course.matter(key), owner=course.service), moment.date())

    def _fall_ill(self, moment: datetime) -> None:
        suits, day = self._episodes.eligibility.suits, moment.date()
        options = [episode for episode in self._illnesses if suits(episode.who, day)]
        if options:
            self._offer(self._chart.rng.choices(options, [self._weights[each.id] for each in options])[0], None, moment)

    def _weight(self, episode: Episode) -> float:
        """The sicker the patient, the more of their illnesses end in hospital."""
        admitted = any("admission_note" in contact.kind for contact in episode.contacts)
        return episode.who.weight * (1.5 * self._pace if admitted else 1)

    def _keep_booking(self, run: Run, moment: datetime) -> None:
        self._episodes.begin(run, moment.date())

    def _refill(self, course: Course, moment: datetime) -> None:
        chart, day = self._chart, moment.date()
        at_home = [taking.fact for taking in course.drugs if taking.fact.route != "IV" and taking.fact.recorded < day]
        if not at_home or day > self._calendar.last_day or self._calendar.absent(day):
            return
        drug = chart.rng.choice(at_home)
        matter = Matter("refill", chart.new_id(), details={"drug": ontology()[drug.concept].name})
        note = Note("refill_request", chart.team.at_home("nursing", day), moment, matter.episode)
        note.add("history", [self._findings.line("refill", "request", matter, day)])
        note.add("plan", [drug, self._findings.line("refill", "outcome", matter, day)])
        if note.sections["history"]:
            self._notes.file(note)
