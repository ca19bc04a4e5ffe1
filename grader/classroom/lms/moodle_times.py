"""Deadlines and lateness in Moodle's worksheet, whose times are in the teacher's unmarked zone."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta

from grader.classroom.late import Policy
from grader.classroom.run.folder import Row
from grader.classroom.times import parse_time

# Further apart than this, two deadlines differ on purpose and not by a zone.
_ZONES_APART = timedelta(hours=20)
_MINUTE, _HOUR, _DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
_UNITS = {"day": _DAY, "hour": _HOUR, "min": _MINUTE, "sec": timedelta(seconds=1)}
_LATE = re.compile(r" - ((?:\d+ (?:day|hour|min|sec)s? )+)late\b")
_EXTENSION = re.compile(r"Extension granted until: (.+?)(?: - |$)")
# Whole hours first: a lateness of days is given to the hour, which several shifts may fit.
_SHIFTS = [n * _HOUR / 4 for n in sorted(range(-80, 81), key=lambda n: (n % 4 != 0, abs(n)))]


class MoodleClock:
    """Turns the worksheet's times into true ones. Other rows pass through unchanged."""

    def __init__(self, policy: Policy, rows: Sequence[Row], zone_is_stated: bool) -> None:
        self._policy = policy
        self._due = policy.due.replace(second=0, microsecond=0)
        dues = Counter(due for row in rows if (due := self._read(row.lms_due)))
        self._usual_due = (
            self._due if self._due in dues else max(dues, default=None, key=dues.__getitem__)
        )
        self.shift = timedelta() if zone_is_stated else self._find_shift(rows)
        self._has_deadline = any("overdue" in row.lms_status for row in rows)

    def submitted(self, row: Row) -> datetime | None:
        """Raises ValueError, with the cause, where the time cannot be told."""
        if not row.submitted:
            return None
        if (shown := self._read(row.submitted)) is None:
            raise ValueError(
                f"the time {row.submitted!r} cannot be read; give it in extensions.csv."
            )
        if not row.lms_status:
            return shown
        if self.shift is not None:
            return shown - self.shift
        on_time_there = row.lms_status.startswith("Submitted") and not row.marked_late
        late_here = self._policy.days_late(shown) and shown - self._due <= _ZONES_APART
        if on_time_there and late_here and self.deadline(row) is None:
            if self._has_deadline:
                return self._due
            raise ValueError(
                "late by the worksheet's time, but not by its Status; set download_zone in "
                "course.yaml to the zone of your Moodle profile."
            )
        return shown

    def deadline(self, row: Row) -> datetime | None:
        """The student's own deadline, from an extension or an override."""
        due = self._read(row.lms_due)
        own = self._extension(row) or (due if due != self._usual_due else None)
        if own is None:
            return None
        return (own - (self.shift or timedelta())).replace(second=59, microsecond=999_999)

    def _extension(self, row: Row) -> datetime | None:
        match = _EXTENSION.search(row.lms_status)
        return self._read(match[1]) if match else None

    def _read(self, text: str) -> datetime | None:
        if not text:
            return None
        try:
            time = parse_time(text)
        except ValueError:
            return None
        return time.replace(tzinfo=time.tzinfo or self._policy.download_zone)

    def _find_shift(self, rows: Sequence[Row]) -> timedelta | None:
        """How far the worksheet's clock is ahead; None if nothing tells."""
        if self._usual_due:
            shift = self._usual_due - self._due
            return shift if shift in _SHIFTS else timedelta()
        spans = []
        for row in rows:
            match, shown = _LATE.search(row.lms_status), self._read(row.submitted)
            if match and shown and not row.extended_in_lms and row.lms_status.startswith("Submit"):
                parts = re.findall(r"(\d+) (day|hour|min|sec)", match[1])
                late = sum((int(count) * _UNITS[unit] for count, unit in parts), timedelta())
                most = shown - self._due - late
                spans.append((most - (_HOUR if late >= _DAY else _MINUTE), most + _MINUTE))
        if not spans:
            return None
        fitting = (shift for shift in _SHIFTS if all(low < shift < high for low, high in spans))
        return next(fitting, timedelta())
