"""A FHIR date as the span of time that it covers."""

from __future__ import annotations

import re
from datetime import datetime, timedelta, timezone
from functools import lru_cache

# The charts' own zone. It stands for "local" wherever a value has none, so no answer depends on the server's.
ZONE = timezone(timedelta(hours=-5))
_DATE = re.compile(
    r"(\d{4})(?:-(\d\d)(?:-(\d\d)(?:T(\d\d):(\d\d)(?::(\d\d)(?:\.(\d{1,9}))?)?(Z|[+ -]\d\d:[0-5]\d)?)?)?)?", re.ASCII
)


@lru_cache(maxsize=4096)
def span(text: str) -> tuple[int, int]:
    """From and until, in milliseconds. A space may stand for the + of a zone, as an address often makes it.

    >>> start, end = span("2020-02")
    >>> (end - start) // 86_400_000, span("2020-02-01T06:00 01:00")[0] == start
    (29, True)
    """
    if not (found := _DATE.fullmatch(text)):
        raise ValueError("it is not a date such as 2020, 2020-03-14 or 2020-03-14T09:30:00Z")
    year, month, day, hour, minute, second, part, zone = found.groups()
    offset = datetime.strptime(zone.replace(" ", "+"), "%z").tzinfo if zone else ZONE
    numbers = int(year), int(month or 1), int(day or 1), int(hour or 0), int(minute or 0), int(second or 0)
    begins = datetime(*numbers, tzinfo=offset)
    start = round(begins.timestamp()) * 1000 + int((part or "0")[:3].ljust(3, "0"))
    if day:
        return start, start + (
            10 ** max(0, 3 - len(part)) if part else 1000 if second else 60_000 if hour else 86_400_000
        )
    years, months = divmod(begins.month + (0 if month else 11), 12)
    # The year 10000 cannot be written, but no leap day lies between its start and December's.
    ends = begins.replace(year=min(begins.year + years, 9999), month=months + 1 if begins.year + years <= 9999 else 12)
    return start, round(ends.timestamp()) * 1000 + 31 * 86_400_000 * (begins.year + years > 9999)
