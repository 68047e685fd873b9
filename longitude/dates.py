"""Whole months, for reasoning in which the day does not matter."""

from __future__ import annotations

import calendar
import re
from dataclasses import dataclass
from datetime import date

# Spelled out because `calendar` follows the locale, and charts must not.
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@dataclass(frozen=True, order=True, slots=True)
class Month:
    """
    >>> str(Month(2019, 10) + 5), Month(2020, 3) - Month(2019, 10)
    ('2020-03', 5)
    """

    year: int
    month: int

    @classmethod
    def of(cls, day: date) -> Month:
        return cls(day.year, day.month)

    def __add__(self, months: int) -> Month:
        year, month = divmod(self.year * 12 + self.month - 1 + months, 12)
        return Month(year, month + 1)

    def __sub__(self, earlier: Month) -> int:
        return (self.year - earlier.year) * 12 + self.month - earlier.month

    def __str__(self) -> str:
        return f"{self.year}-{self.month:02}"

    @property
    def first_day(self) -> date:
        return date(self.year, self.month, 1)


def age_on(day: date, born: date) -> int:
    return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


def first_and_last_day(text: str) -> tuple[date, date]:
    """Of a year, a month or a day.

    >>> [str(each) for each in first_and_last_day("2020-02")]
    ['2020-02-01', '2020-02-29']
    """
    if not (found := re.fullmatch(r"(\d{4})(?:-(\d\d?)(?:-(\d\d?))?)?", text.strip())):
        raise ValueError(text)
    year, month, day = (int(each) if each else None for each in found.groups())
    first = date(year or 0, 1 if month is None else month, 1 if day is None else day)
    return first, date(first.year, month or 12, day or calendar.monthrange(first.year, month or 12)[1])
