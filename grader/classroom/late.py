"""The late policy of course.yaml, and students' extensions."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone, tzinfo
from decimal import Decimal
from pathlib import Path
from typing import Any

from grader.classroom.people import Directory, P
from grader.classroom.tables import number, optional_number, rate_by, read_table
from grader.classroom.times import parse_time, parse_zone
from grader.errors import UserError

MAX_EXTRA_DAYS = 3650
STUDENT = ("student", "studentid", "id", "username", "email")
_OTHERS = ("days", "due", "submitted", "reason", "note", "name")
_COLUMNS = "student, and days, due or submitted"


@dataclass(frozen=True)
class Extension:
    due: datetime | None = None
    submitted: datetime | None = None


@dataclass(frozen=True)
class Policy:
    due: datetime
    zone: tzinfo
    download_zone: tzinfo
    grace: timedelta
    percent_per_day: Decimal
    max_percent: Decimal
    max_slip_days: int

    def slip_days(self, days_late: int, left: int = MAX_EXTRA_DAYS) -> int:
        return min(days_late, left, self.max_slip_days)

    def days_late(self, submitted: datetime, due: datetime | None = None) -> int:
        """Each day begun counts. Days follow the wall clock, also when the clocks change."""
        due = due or self.due
        submitted = submitted.replace(tzinfo=submitted.tzinfo or self.download_zone)
        if submitted.astimezone(timezone.utc) <= due.astimezone(timezone.utc) + self.grace:
            return 0
        delay = submitted.astimezone(self.zone) - due.astimezone(self.zone)
        return max(1, math.ceil(delay / timedelta(days=1)))

    def percent(self, days: int) -> Decimal:
        return min(self.percent_per_day * days, self.max_percent)

    def time(self, text: str, deadline: bool) -> datetime:
        time = parse_time(text, end_of_span=deadline)
        return time.replace(tzinfo=time.tzinfo or self.zone)

    def extended(self, days: Decimal) -> datetime:
        if not 0 <= days <= MAX_EXTRA_DAYS:
            raise ValueError(f"an extension runs from 0 to {MAX_EXTRA_DAYS} days, not {days}.")
        return self.due.astimezone(self.zone) + timedelta(days=float(days))


def read_policy(settings: Mapping[str, Any]) -> Policy:
    try:
        due = parse_time(settings["due"], end_of_span=True)
        zone = parse_zone(settings["zone"]) if "zone" in settings else due.tzinfo
        if zone is None:
            raise ValueError("the due time needs a zone. Add one, as in 'zone: America/New_York'.")
        other = parse_zone(settings["download_zone"]) if "download_zone" in settings else zone
    except ValueError as error:
        raise UserError(f"course.yaml, late: {error}") from error
    return Policy(
        due=due.replace(tzinfo=due.tzinfo or zone),
        zone=zone,
        download_zone=other,
        grace=timedelta(minutes=settings.get("grace_minutes", 0)),
        percent_per_day=Decimal(str(settings["percent_per_day"])),
        max_percent=Decimal(str(settings.get("max_percent", 100))),
        max_slip_days=int(settings.get("max_slip_days", MAX_EXTRA_DAYS)),
    )


def read_extensions(
    policy: Policy, in_course: Mapping[str, Any], path: Path, directory: Directory[P]
) -> dict[str, Extension]:
    """Extensions by student id: those of course.yaml, and over them those of the run's file."""
    extensions = {}
    for who, value in in_course.items():
        try:
            days = number(str(value))
            due = policy.time(value, deadline=True) if days is None else policy.extended(days)
            extensions[directory.one(str(who)).id] = Extension(due)
        except ValueError as error:
            raise UserError(f"course.yaml, late, extensions: {error}") from error
    if not path.exists():
        return extensions
    table = read_table(path, rate_by(STUDENT, _OTHERS), f"the columns {_COLUMNS}")
    table.refuse_misspelt(("days", "due", "submitted"))
    who_at, days_at = table.column(*STUDENT), table.column("days")
    due_at, submitted_at = table.column("due"), table.column("submitted")
    seen: dict[str, Extension] = {}
    for line in table.lines:
        days, new_due, time = (
            optional_number(line, days_at),
            line.get(due_at),
            line.get(submitted_at),
        )
        try:
            student = directory.one(line.get(who_at)).id
            if days is not None and new_due:
                raise ValueError("give days or due, not both.")
            if days is None and not new_due and not time:
                raise ValueError("give days, due or submitted.")
            deadline = extensions.get(student, Extension()).due
            if days is not None or new_due:
                deadline = policy.time(new_due, True) if days is None else policy.extended(days)
            extension = Extension(deadline, policy.time(time, deadline=False) if time else None)
            if seen.setdefault(student, extension) != extension:
                raise ValueError(f"{student} has an earlier row that differs. Keep one.")
        except ValueError as error:
            raise line.problem(str(error)) from error
    return extensions | seen
