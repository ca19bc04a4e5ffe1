"""Groups from the partners that students name in `pack`. One student's word joins nobody."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from grader.classroom.intake.matching import Match
from grader.classroom.lms.model import Student, Upload
from grader.classroom.people import Directory, describe, printable
from grader.submission.model import Submission

MAX_PARTNERS = 20


class Claim(NamedTuple):
    names: Sequence[str] = ()
    work: str = ""
    time: datetime | None = None


def claim_in(work: Submission, time: datetime | None) -> Claim:
    names = (work.stamp or {}).get("partners")
    if not isinstance(names, list):
        return Claim()
    files = sorted({**work.answers, **work.files}.items())
    digest = hashlib.sha256()
    for name, content in files:
        digest.update(ascii(name).encode("ascii"))
        digest.update(hashlib.sha256(content.replace(b"\r\n", b"\n")).digest())
    named = [printable(str(name)[:100]) for name in names[:MAX_PARTNERS]]
    return Claim(named, digest.hexdigest(), time)


class Partners:
    def __init__(
        self, matches: Sequence[Match], roster: Sequence[Student], read: Callable[[Upload], Claim]
    ) -> None:
        self._matches = matches
        # What the staff wrote in mapping.csv overrules any claim.
        self._claims = [
            read(match.upload) if match.on_roster and not match.is_mapped else Claim()
            for match in matches
        ]
        self._owned = {s.id: at for at, m in enumerate(matches) if m.on_roster for s in m.students}
        self._everyone = roster or [student for match in matches for student in match.students]
        self._directory = Directory(self._everyone)
        # What needs attention, by student id.
        self.doubts: dict[str, str] = {}
        self._named = [self._resolve(at) for at in range(len(matches))]

    def _resolve(self, at: int) -> dict[str, Student]:
        named = {}
        for name in self._claims[at].names:
            found = (
                self._directory.with_any_id(name)
                or [
                    each
                    for each in self._everyone
                    if each.github.casefold() == name.casefold() != ""
                ]
                or self._directory.with_name(name)
            )
            if len(found) != 1:
                why = f"the upload names {name!r} as a partner, which is no one student's id"
                self._doubt(at, f"{why}. {self._remedy(at)}")
            elif self._owned.get(found[0].id) != at:
                named[found[0].id] = found[0]
        return named

    def groups(self) -> list[tuple[Sequence[Match], Upload]]:
        """The matches that share one submission, each with the upload that stands for them."""
        mutual = [self._confirmed(at) for at in range(len(self._matches))]
        groups: list[tuple[Sequence[Match], Upload]] = []
        seen: set[int] = set()
        for first in (at for at in range(len(self._matches)) if at not in seen):
            group = [first]
            for at in group:
                group += sorted(mutual[at] - set(group))
            seen.update(group)
            matches = [self._matches[at] for at in sorted(group)]
            if len({self._claims[at].work for at in group}) == 1:
                groups.append((matches, self._earliest(group)))
                continue
            labels = " and ".join(repr(match.upload.label) for match in matches)
            for at in group:
                self._doubt(
                    at,
                    f"the partners' uploads {labels} differ. In mapping.csv, give the one that "
                    "counts a row for each partner, and any other the word ignore.",
                )
            groups += [([match], match.upload) for match in matches]
        return groups

    def _confirmed(self, at: int) -> set[int]:
        confirmed, own = set(), self._matches[at].students
        for id, partner in self._named[at].items():
            other = self._owned.get(id)
            if other is not None and any(student.id in self._named[other] for student in own):
                confirmed.add(other)
                continue
            lack = "handed nothing in" if other is None else "does not name them back"
            why = f"{describe(own[0])} names {describe(partner)} as a partner, who {lack}."
            why = f"{why} {self._remedy(at)}"
            if other is None:
                self.doubts.setdefault(id, why)  # or they would be given a zero
            else:
                label = self._matches[other].upload.label
                why += f" If they are partners, give {label!r} the word ignore."
            self._doubt(at, why)
        return confirmed

    def _earliest(self, group: Sequence[int]) -> Upload:
        """The same work was handed in by each, so its first arrival sets the time."""
        timed = [(time, at) for at in group if (time := self._claims[at].time)]
        if len(group) == 1 or len(timed) < len(group):
            return self._matches[min(group)].upload
        time, first = min(timed)
        earlier = {
            f"{at} {name}": attempt
            for at in group
            for name, attempt in self._matches[at].upload.attempts.items()
            if attempt.time and (at == first or attempt.time < time)
        }
        return replace(self._matches[first].upload, attempts=earlier)

    def _remedy(self, at: int) -> str:
        label = self._matches[at].upload.label
        return f"In mapping.csv, give {label!r} a row for each student whom it counts for."

    def _doubt(self, at: int, why: str) -> None:
        for student in self._matches[at].students:
            self.doubts.setdefault(student.id, why)
