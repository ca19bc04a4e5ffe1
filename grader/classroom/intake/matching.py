"""Decides whose each upload is. Where that would take a guess, it is nobody's yet."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.classroom.intake.github import github_owners
from grader.classroom.lms import PLAIN, lms_called
from grader.classroom.lms.model import Download, Roster, Sender, Student, Upload
from grader.classroom.people import Directory, describe, id_key, name_key, printable
from grader.classroom.tables import Dialect, Line, rate_by, read_table, write_table
from grader.errors import UserError
from grader.files import write_atomically

IGNORE = "ignore"


@dataclass(frozen=True)
class Match:
    upload: Upload
    students: tuple[Student, ...]
    on_roster: bool = True
    # A group's work, of which we know one member only.
    open_group: bool = False
    is_mapped: bool = False
    # Why it has no owner yet, and who may be that.
    doubt: str = ""
    candidates: tuple[Student, ...] = ()


def match_uploads(download: Download, roster: Roster | None, mapping_file: Path) -> list[Match]:
    mapping = _read_mapping(mapping_file, download)
    matcher = _Matcher(download, roster)
    matches = []
    for upload in download.uploads:
        lines = mapping.get(id_key(upload.label), [])
        if any(text.casefold() == IGNORE for _, text in lines):
            continue
        try:
            matches.append(matcher.mapped(upload, lines) if lines else matcher.match(upload))
        except _Ambiguous as doubt:
            matches.append(_unowned(upload, str(doubt), doubt.students))
    matches = list(_without_rivals(matches))
    labels = Counter(id_key(match.upload.label) for match in matches if not match.on_roster)
    if twins := [m.upload.label for m in matches if labels[id_key(m.upload.label)] > 1]:
        names = printable(" and ".join(twins))
        raise UserError(f"The uploads {names} cannot be told apart. Rename or remove one.")
    return matches


def _unowned(upload: Upload, doubt: str = "", candidates: Sequence[Student] = ()) -> Match:
    stranger = Student(upload.label, upload.name)
    return Match(upload, (stranger,), on_roster=False, doubt=doubt, candidates=tuple(candidates))


def _without_rivals(matches: Sequence[Match]) -> Iterator[Match]:
    """Of a student's several uploads none is theirs, unless the staff chose exactly one."""
    claims = defaultdict(list)
    for match in (match for match in matches if match.on_roster):
        for student in match.students:
            claims[id_key(student.id)].append(match)
    for match in matches:
        doubt = ""
        for student in match.students if match.on_roster else ():
            claim = claims[id_key(student.id)]
            if sum(each.is_mapped >= match.is_mapped for each in claim) > 1:
                doubt = f"is one of {len(claim)} uploads for {describe(student)}"
        yield _unowned(match.upload, doubt, match.students) if doubt else match


class _Ambiguous(Exception):
    def __init__(self, students: Sequence[Student]) -> None:
        names = (" ".join([describe(each), *map(printable, each.aliases[1:])]) for each in students)
        super().__init__("could be " + " or ".join(names))
        self.students = students


class _Matcher:
    def __init__(self, download: Download, roster: Roster | None) -> None:
        self.roster = roster
        students = roster.students if roster else ()
        self.directory = Directory(students)
        plain = [upload.label for upload in download.uploads if upload.lms == PLAIN.name]
        self.on_github = github_owners(plain, students)
        self.groups: dict[str, dict[str, list[Student]]] = defaultdict(lambda: defaultdict(list))
        for student in students:
            if name_key(student.group):
                self.groups[name_key(student.group)][_group_key(student.group)].append(student)
        # Where the download and the roster share ids, a name proves nothing.
        self.ids_shared = (
            roster is not None and roster.lms == download.lms and lms_called(roster.lms).shares_ids
        ) or any(
            self._by_id(upload, sender)
            for upload in download.uploads
            for sender in upload.senders
            if upload.lms != PLAIN.name
        )

    def mapped(self, upload: Upload, lines: Sequence[tuple[Line, str]]) -> Match:
        students = {}
        for line, text in lines:
            try:
                student = self.directory.one(text) if self.roster else Student(text, "", (text,))
            except ValueError as error:
                raise line.problem(str(error)) from error
            students[student.id] = student
        return Match(upload, tuple(students.values()), is_mapped=True)

    def match(self, upload: Upload) -> Match:
        if self.roster is None:
            return Match(upload, tuple(_stand_in(upload, sender) for sender in upload.senders))
        students = {}
        for sender in upload.senders:
            found = self._by_id(upload, sender)
            if team := self._team(sender.name):
                if all(student in team for student in found):
                    return Match(upload, tuple(team))
                raise _Ambiguous([*found, *team])
            if not found and (upload.lms == PLAIN.name or not self.ids_shared):
                found = self.directory.with_name(sender.name)
            if len(found) > 1:
                raise _Ambiguous(found)
            students.update({student.id: student for student in found})
        if not students:
            return _unowned(upload)
        members = tuple(students.values())
        under_another_name = lms_called(upload.lms).may_be_a_group(upload, members[0])
        return Match(
            upload, members, open_group=under_another_name or len(members) < len(upload.senders)
        )

    def _team(self, name: str) -> list[Student]:
        """Punctuation counts only where it tells groups apart, as with C++ and C#."""
        name = name.replace("amp;", "")  # what Moodle's zip leaves of an ampersand
        alike = self.groups.get(name_key(name), {})
        everyone = [student for team in alike.values() for student in team]
        if len(alike) > 1 and _group_key(name) not in alike:
            raise _Ambiguous(everyone)
        team = alike[_group_key(name)] if len(alike) > 1 else everyone
        # A typed roster may spell one group in two ways, but an LMS's names are exact.
        is_exact = len(alike) > 1 or (
            self.roster is not None and lms_called(self.roster.lms).has_teams
        )
        if is_exact and len({" ".join(each.group.casefold().split()) for each in team}) > 1:
            raise _Ambiguous(team)
        return team

    def _by_id(self, upload: Upload, sender: Sender) -> list[Student]:
        is_own_roster = self.roster is not None and self.roster.lms == upload.lms
        found = lms_called(upload.lms).owners(upload, sender, self.directory, is_own_roster)
        return found or self.on_github.get(upload.label, [])


def _group_key(name: str) -> str:
    """Without what an LMS drops from a file's name."""
    return re.sub(r"""[\s_&<>"`|':\\/]""", "", unicodedata.normalize("NFC", name).casefold())


def _stand_in(upload: Upload, sender: Sender) -> Student:
    """With no roster, a student is whoever the download says."""
    return Student(next(iter(sender.aliases), upload.label), sender.name, sender.aliases)


def _read_mapping(path: Path, download: Download) -> dict[str, list[tuple[Line, str]]]:
    if not path.exists():
        return {}
    rate = rate_by(("submission",), ("student", "note"))
    table = read_table(path, rate, "the columns submission and student")
    submission, student = table.column("submission"), table.column("student", "studentid", "id")
    if student is None:
        raise UserError(f"{path} needs the columns submission and student.")
    labels = {id_key(upload.label) for upload in download.uploads}
    mapping = defaultdict(list)
    for line in table.lines:
        if line.get(student):
            label = line.get(submission)
            if id_key(label) not in labels:
                raise line.problem(f"the download has no submission called {label!r}.")
            mapping[id_key(label)].append((line, line.get(student)))
    return dict(mapping)


def start_mapping(matches: Sequence[Match], path: Path) -> bool:
    """Lists the uploads in doubt, for staff who would rather fill in a file. True if it did."""
    doubtful = [match for match in matches if match.doubt]
    if path.exists() or not doubtful:
        return False
    rows = [(m.upload.label, "", f"{m.upload.name} {m.doubt}".strip()) for m in doubtful]
    write_atomically(path, write_table([("submission", "student", "note"), *rows], Dialect()))
    return True
