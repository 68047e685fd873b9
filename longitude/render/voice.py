"""Each author's way of laying out and wording a note."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from longitude.chance import stream
from longitude.dates import MONTHS

HEADINGS = {
    "reason": ("Reason for visit", "Chief complaint", "CC", "Reason"),
    "prior": ("From earlier notes", "Prior visits", "Background (copied forward)", "Previously"),
    "history": ("History of present illness", "HPI", "Subjective", "History"),
    "review": ("Review of systems", "ROS"),
    "problems": ("Problem list", "Active problems", "PMH", "Medical history"),
    "surgical": ("Surgical history", "PSH", "Past operations"),
    "medications": ("Medications", "Current medications", "Meds", "Medication list"),
    "allergies": ("Allergies", "Allergies/intolerances"),
    "family": ("Family history", "FHx"),
    "social": ("Social history", "SHx", "Social"),
    "vitals": ("Vitals", "Vital signs", "VS"),
    "exam": ("Physical exam", "Exam", "Objective", "Examination"),
    "results": ("Results", "Data", "Data reviewed"),
    "course": ("Course", "Course and treatment"),
    "technique": ("Technique", "Description"),
    "findings": ("Findings",),
    "impression": ("Impression",),
    "assessment": ("Assessment", "Impression"),
    "assessment and plan": ("Assessment and plan", "A/P", "Assessment/Plan", "Impression and plan"),
    "plan": ("Plan", "Next steps", "Plan"),
    "instructions": ("Patient instructions", "Instructions"),
    "message": ("From patient", "Patient wrote"),
    "reply": ("Reply", "Response"),
    "comment": ("Comment", "Staff comment", "Added note", "Spoke with patient"),
    "maintenance": ("Health maintenance", "Preventive care, last done", "HM"),
    "billing": ("Visit diagnoses", "Dx codes", "Billing"),
}
SHORTHAND = {
    "with": "w/",
    "without": "w/o",
    "patient": "pt",
    "follow-up": "f/u",
    "follow up": "f/u",
    "symptoms": "sx",
    "history of": "h/o",
    "weeks": "wks",
    "months": "mos",
    "minutes": "min",
    "hours": "hrs",
    "appointment": "appt",
    "shortness of breath": "SOB",
    "blood pressure": "BP",
    "as needed": "prn",
    "bilateral": "b/l",
    "medications": "meds",
    "treatment": "tx",
    "because": "b/c",
}
_NOT_THE_VIRTUE = r"(?!(?:(?<=[Mm]ore )|(?<=[Ll]ess )|(?<=[Vv]ery )|(?<=\b[Bb]e )|(?<=[Bb]eing ))patient)"
_LONGHAND = re.compile(rf" {_NOT_THE_VIRTUE}({'|'.join(SHORTHAND)})(?=[ ,.;])")


@dataclass(frozen=True)
class Voice:
    """`heading` is a format for section titles, `bullet` what starts an item of a plan (None runs them on)."""

    headings: dict[str, str]
    heading: str
    bullet: str | None
    problem_mark: str
    aside: str
    lists_inline: bool
    short_names: bool
    plain_sigs: bool
    date_format: str
    signature: str
    shorthand: dict[str, str]

    def date(self, day: date) -> str:
        return self.date_format.format(
            y=day.year, yy=day.year % 100, m=day.month, d=day.day, mon=MONTHS[day.month - 1][:3]
        )

    def abbreviate(self, text: str) -> str:
        return _LONGHAND.sub(lambda found: f" {self.shorthand.get(found[1], found[1])}", text)


def hasty(sentence: str) -> str:
    """As typed on a phone.

    >>> hasty("It's back and I can't sleep.")
    'its back and i cant sleep.'
    """
    typed = re.sub(r"\bI\b", "i", sentence).replace("'", "")
    return typed if typed[1:2].isupper() else typed[:1].lower() + typed[1:]


@lru_cache(maxsize=1024)
def voice_of(author: str, system: int = 0) -> Voice:
    """A new record system brings new templates, and leaves an author's own habits as they were."""
    rng = stream(author, "voice")
    capitals, terse = rng.random() < 0.4, rng.random() < 0.35
    habits = rng.sample(sorted(SHORTHAND), rng.randint(6, 14))
    rng = stream(author, "template", system)
    headings = {section: rng.choice(options) for section, options in HEADINGS.items()}
    return Voice(
        headings={section: title.upper() if capitals else title for section, title in headings.items()},
        heading=rng.choice(("{}:\n", "{}\n", "{}: ", "{}: ")),
        bullet=rng.choice(("- ", "- ", "  - ", "* ", None, None)),
        problem_mark=rng.choice(("{n}. ", "{n}) ", "#", "")),
        aside=rng.choice(("Other: ", "Also: ", "Of note: ", "Additional history: ")),
        lists_inline=rng.random() < 0.4,
        short_names=terse or rng.random() < 0.3,
        plain_sigs=not terse and rng.random() < 0.5,
        date_format=rng.choice(("{m:02}/{d:02}/{y}", "{m}/{d}/{yy}", "{m}/{d}/{y}", "{mon} {d}, {y}")),
        signature=rng.choice(
            (
                "Electronically signed by {name} on {date} at {time}",
                "Signed: {name}, {date} {time}",
                "{name}",
                "/es/ {name} {date}",
            )
        ),
        shorthand={words: SHORTHAND[words] for words in habits if terse},
    )
