"""Dates and zones as people type them. What could mean two things is refused."""

from __future__ import annotations

import re
from datetime import datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from dateutil import parser

_OFFSET = re.compile(r"(?:UTC|GMT)?\s*([+-])(\d{1,2})(?::?([0-5]\d))?")


@lru_cache(maxsize=1 << 16)  # dateutil is slow, and the desk weighs each time again and again
def parse_time(text: str, end_of_span: bool = False) -> datetime:
    """A date and time, or a ValueError that says what is wrong with it.

    With `end_of_span`, a deadline of 23:59 lasts through that minute, and a bare date all day.
    """
    advice = "Write it like 2026-10-09 23:59."
    # dateutil reads UTC-4 the POSIX way, as four hours east.
    cleaned = re.sub(r"(UTC|GMT)\s*(?=[+-])", "", " ".join(text.split()))
    year_first = re.match(r"\d{4}", cleaned) is not None
    try:
        if len(cleaned) > 100 or not re.search(r"(19|20)\d\d", cleaned):
            raise ValueError("no year")
        early, late, swapped = (
            parser.parse(cleaned, default=default, dayfirst=day_first, tzinfos=_offset_only)
            for default, day_first in [
                (datetime(2000, 1, 1), False),
                (datetime(2004, 3, 3, 23, 59, 59), False),
                (datetime(2000, 1, 1), not year_first),
            ]
        )
        early.utcoffset()
    except (ValueError, OverflowError) as error:
        raise ValueError(f"{text!r} is not a date that we can read. {advice}") from error
    if early.date() != late.date():
        raise ValueError(f"{text!r} is not a whole date. {advice}")
    if early != swapped:
        raise ValueError(f"{text!r} could be day first or month first. {advice}")
    if not end_of_span:
        return early
    if early.hour != late.hour:
        return late.replace(microsecond=999_999)
    return early.replace(second=late.second, microsecond=999_999)


def _offset_only(name: str | None, offset: int | None) -> tzinfo | None:
    if offset is None and name:
        raise ValueError(f"{name} names several zones")
    return None if offset is None else timezone(timedelta(seconds=offset))


def parse_zone(text: str) -> tzinfo:
    try:
        if match := _OFFSET.fullmatch(text.strip()):
            offset = timedelta(hours=int(match[2]), minutes=int(match[3] or 0))
            return timezone(-offset if match[1] == "-" else offset)
        return ZoneInfo(text.strip())
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise ValueError(
            f"{text!r} is not a time zone. Write it like America/New_York, or -04:00."
        ) from error


def time_or_none(text: str) -> datetime | None:
    try:
        return parse_time(text)
    except ValueError:
        return None
