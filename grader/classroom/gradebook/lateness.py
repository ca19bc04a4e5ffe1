"""How late an upload is, where several students may share it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from datetime import datetime

from grader.classroom.late import Extension, Policy
from grader.classroom.lms.moodle_times import MoodleClock
from grader.classroom.run.folder import Row


def shared_extension(
    team: Sequence[Row], extensions: Mapping[str, Extension], policy: Policy, clock: MoodleClock
) -> Extension:
    """One upload has one time and one deadline: the latest that any of its authors has."""
    own = [extensions.get(row.id, Extension()) for row in team]
    dues = [each.due or clock.deadline(row) for row, each in zip(team, own)]
    dues += [policy.due] if any(dues) and not all(dues) else []
    times = [each.submitted for each in own]
    pick = min if len({row.label for row in team}) > 1 else max  # as in `days_late_of`
    return Extension(max(filter(None, dues), default=None), pick(filter(None, times), default=None))


def for_attempts(
    shared: Extension, team: Sequence[Row], given: Mapping[str, Extension]
) -> Extension:
    """The staff's time for one partner's copy makes no other's attempt later than it was."""
    timed = {row.label for row in team if given.get(row.id, Extension()).submitted}
    if shared.submitted and team[0].attempts and timed != {row.label for row in team}:
        last = max(map(datetime.fromisoformat, team[0].attempts))
        return Extension(shared.due, min(shared.submitted, last))
    return shared


def days_late_of(
    team: Sequence[Row],
    policy: Policy,
    due: datetime | None,
    given: Mapping[str, Extension],
    clock: MoodleClock,
) -> tuple[int, str]:
    """With any reason to doubt it. Where partners each handed the work in, the first counts."""
    times = {row.id: time for row in team if (time := given.get(row.id, Extension()).submitted)}
    if len(labels := dict.fromkeys(row.label for row in team)) > 1:
        if times:  # a copy of which nothing is known does not outweigh the staff's word
            timed = (r for r in team if r.id in times or r.submitted or r.marked_late is not None)
            labels = dict.fromkeys(row.label for row in timed)
        uploads = ([row for row in team if row.label == label] for label in labels)
        return min(days_late_of(rows, policy, due, given, clock) for rows in uploads)
    # A roster's time for anyone else is that of another upload, which does not count.
    senders = [row for row in team if row.is_sender and row.submitted] or team
    try:
        time = max(times.values() or filter(None, map(clock.submitted, senders)), default=None)
    except ValueError as error:
        return 0, str(error)
    days = policy.days_late(time, due) if time else 0
    if days and due is None and any(row.extended_in_lms for row in team):
        return days, "late, but the LMS shows an extension; give it in extensions.csv."
    if time is None and any(row.marked_late for row in team):
        return 0, "marked late, but the download has no time; give it in extensions.csv."
    return days, ""
