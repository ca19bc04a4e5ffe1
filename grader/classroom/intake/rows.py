"""Gives everyone a row, and puts the sources of each submission in the run folder."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from grader.classroom.intake.best import Candidates, attempt_key
from grader.classroom.intake.matching import Match
from grader.classroom.intake.partners import Claim, Partners, claim_in
from grader.classroom.lms import lms_called
from grader.classroom.lms.model import Attempt, Roster, Student, Upload
from grader.classroom.people import Directory, describe, id_key, names_agree
from grader.classroom.run.folder import (
    MAY_BE_A_GROUP,
    NEEDS_ATTENTION,
    NO_SUBMISSION,
    UNREADABLE,
    Row,
    RunFolder,
    write_tree,
)
from grader.classroom.run.uploads import drop_upload, keep_upload
from grader.course.model import Project
from grader.packaging.handout import CurrentVersion
from grader.student.manifest import OLD_HANDOUT
from grader.student.packing import STAMP
from grader.submission.archives import MAX_ARCHIVE_BYTES
from grader.submission.find import assemble, read_work
from grader.submission.members import UnreadableSubmission, is_archive
from grader.submission.model import Submission, edited_files, template_sources


class Intake:
    def __init__(
        self, project: Project, folder: RunFolder, roster: Roster | None, counts_best: bool = False
    ) -> None:
        self.candidates, self._counts_best = Candidates(project, folder), counts_best
        self._project, self._folder, self._roster = project, folder, roster
        self.version = CurrentVersion(project)
        self._template = template_sources(project)
        self._graded_files = {
            f"{function.partition('.')[0]}.py"
            for question in project.questions
            for function in question.functions
        } | set(project.attachments)
        self._replacements = {
            id_key(path.name.removesuffix(".zip")): path
            for path in folder.replacements.glob("[!.]*")
        }
        # The digest of each readable submission, by its key.
        self.digests: dict[str, str] = {}
        # The keys of those that lack a file.
        self.incomplete: set[str] = set()
        # The groups that students formed by naming each other.
        self.partners: list[list[Row]] = []

    def rows(self, matches: Sequence[Match], earlier: Sequence[Row]) -> list[Row]:
        """In the roster's order, and then those who are not on it."""
        listed = {student.id: student for student in self._roster.students} if self._roster else {}
        had_work = {row.id for row in earlier if row.had_work or row.label}
        rows = {}
        partners = Partners(matches, list(listed.values()), self._claim)
        for group, upload in partners.groups():
            own = [self._row(student, match) for match in group for student in match.students]
            if len(group) > 1:
                self.partners.append(own)
                for row in own:
                    row.notes.append(f"Partners: {', '.join(map(describe, own))}.")
            self._take(own, upload)
            rows.update({row.id: row for row in own})
        for student in listed.values():
            if student.id not in rows:
                rows[student.id] = self._row(student, None)
                self._take([rows[student.id]], None)
                rows[student.id].had_work = student.id in had_work
                if rows[student.id].status == NO_SUBMISSION:
                    self._doubt_absence(rows[student.id], student)
        for match in matches:
            why = f"the upload {match.upload.label!r} may be theirs; give it a row in mapping.csv."
            for student in (each for each in match.candidates if each.id in rows):
                _flag(rows[student.id], why)
        for id, doubt in partners.doubts.items():
            _flag(rows[id], doubt)
        keys = {row.submission for row in earlier if row.submission}
        keys |= {attempt_key(row.team, time) for row in earlier for time in row.attempts}
        self._folder.remove_sources(keys - {*self.digests, *self.candidates.digests})
        for key in {row.team for row in earlier} - {"", *(row.team for row in rows.values())}:
            drop_upload(self._folder, key)
        return [rows[id] for id in dict.fromkeys([*listed, *rows])]

    def unused_replacements(self) -> list[str]:
        return [path.name for path in self._replacements.values()]

    def _claim(self, upload: Upload) -> Claim:
        names = (member.name for each in upload.attempts.values() for member in each.members)
        if any(name == STAMP or is_archive(name) for name in names):
            with suppress(UnreadableSubmission):
                return claim_in(*self._latest(upload)[:2])
        return Claim()

    def _row(self, student: Student, match: Match | None) -> Row:
        status = student.status.casefold()
        row = Row(student.id, student.name, student.aliases, submitted=student.submitted)
        row.section = student.section
        row.marked_late = bool(re.search(r"\blate\b", status)) or None
        row.extended_in_lms = "extension granted" in status
        row.lms_status, row.lms_due, row.upload = student.status, student.due, ""
        if match is None or match.on_roster:
            if self._roster and lms_called(self._roster.lms).has_own_numbers:
                row.numbers[self._roster.lms] = student.id
        else:
            row.id, row.on_roster = f"unmatched-{student.id}", False
            why = f"this {match.doubt}" if match.doubt else "nobody on the roster matches"
            _flag(row, f"{why}; give {student.id!r} a row in mapping.csv.")
        if match is None:
            return row
        upload = match.upload
        row.label, row.open_group = upload.label, match.open_group
        on_github = student.github and upload.label.lower().endswith(f"-{student.github.lower()}")
        row.is_sender = bool(on_github or Directory([student]).with_any_id(upload.label))
        row.feedback_prefix = upload.feedback_prefix
        if upload.marked_late is not None:
            row.marked_late = upload.marked_late
        is_own = len(match.students) == 1 and names_agree(upload.name, student)
        if lms_called(upload.lms).has_own_numbers and upload.label.isdigit() and is_own:
            row.numbers.setdefault(upload.lms, upload.label)
        if match.open_group:
            row.notes.append(f"Handed in as {upload.name!r}, {MAY_BE_A_GROUP}")
        if status.startswith("draft"):
            _flag(row, "this is a draft that was never submitted; set a score to count it.")
        return row

    def _doubt_absence(self, row: Row, student: Student) -> None:
        if student.status.casefold().startswith("reopened"):
            _flag(row, "reopened, so the download lacks the earlier attempt; set a score.")
        elif student.status.casefold().startswith("submitted"):
            _flag(row, "the LMS lists a submission, but the download lacks it.")
        elif row.had_work or self._folder.result_file(row.key).exists():
            _flag(row, "an earlier run had a submission, but this download lacks it.")

    def _take(self, rows: list[Row], upload: Upload | None) -> None:
        key, time, doubt = rows[0].key, None, ""
        names = [id_key(name) for row in rows for name in (row.id, row.key)]
        fixed = [self._replacements.pop(name) for name in names if name in self._replacements]
        if upload is None and not fixed:
            rows[0].status = NO_SUBMISSION
            return
        handed_in = _contents_hash(_newest_first(upload)[0]) if upload else ""
        for row in rows:
            row.upload, row.team = handed_in, key
        attempts = _newest_first(upload) if upload else []
        keep_upload(self._folder, key, [(_text(a.time), a.members) for a in attempts], handed_in)
        try:
            if upload and not fixed:
                submission, time, doubt = self._latest(upload)
            else:
                submission = read_work(self._project, fixed[0])
                submission = _noted(submission, "Graded from a copy that the staff provided.")
                time = _last_time(upload)
                for row in rows:
                    row.replacement = submission._replace(files=_everything(submission)).digest
            if not _everything(submission):
                names = edited_files(self._project) or list(self._project.answers)
                raise UnreadableSubmission(f"it holds none of {', '.join(names)}.")
        except UnreadableSubmission as error:
            for row in rows:
                row.status, row.problem = UNREADABLE, str(error)
                row.submitted = _text(_last_time(upload)) or row.submitted
            return
        packed_for = (submission.stamp or {}).get("project", self._project.id)
        if packed_for != self._project.id:
            doubt = f"it was packed for the project {str(packed_for)[:40]!r}."
        if self.version.outdates(submission):
            submission = _noted(submission, OLD_HANDOUT)
        self._folder.write_sources(key, submission.files)
        write_tree(self._folder.answers / key, submission.answers)
        self.digests[key] = submission.digest
        if not self._graded_files <= submission.files.keys():
            self.incomplete.add(key)
        for row in rows:
            row.submission, row.submitted = key, _text(time) or row.submitted
            row.notes += submission.notes
            if doubt:
                _flag(row, f"{doubt} Put what counts in replacements/{key}/.")
        if len(attempts) > 1 and not fixed:
            self._list_attempts(rows, attempts, handed_in)

    def _list_attempts(self, rows: list[Row], attempts: Sequence[Attempt], handed_in: str) -> None:
        works: dict[str, tuple[str, Submission]] = {}
        notes = []
        for attempt in attempts:
            try:
                work = self._assemble(attempt)
            except UnreadableSubmission as error:
                notes.append(f"The attempt of {_text(attempt.time)} was not graded: {error}")
                continue
            if _everything(work):
                work = _noted(work, OLD_HANDOUT) if self.version.outdates(work) else work
                upload = _contents_hash(attempt) if works else handed_in
                works.setdefault(_text(attempt.time), (upload, work))
        if self._counts_best and len(works) > 1:
            for time, (upload, work) in works.items():
                self.candidates.add(rows[0].key, time, upload, work)
        for row in rows:
            row.attempts = {time: {} for time in sorted(works) if len(works) > 1}
            row.notes += notes if self._counts_best else []

    def _latest(self, upload: Upload) -> tuple[Submission, datetime | None, str]:
        """The last attempt that holds any work, its time, and any reason to doubt the choice."""
        attempts = _newest_first(upload)
        if len(attempts) > 1 and any(attempt.time is None for attempt in attempts):
            raise UnreadableSubmission(
                "there are several attempts, and their dates cannot be read."
            )
        later: list[str] = []
        while not _everything(submission := self._assemble(attempts[0])) and len(attempts) > 1:
            names = [member.name for member in attempts.pop(0).members]
            later += [name for name in names if name.endswith((".py", ".ipynb"))]
        time = attempts[0].time
        doubt = f"a later attempt has only {', '.join(later[:5])}." if later else ""
        if len(upload.attempts) > 1 and not self._counts_best:
            note = f"Of {len(upload.attempts)} attempts, that of {_text(time)} was graded."
            submission = _noted(submission, note)
        asked = (*self._project.files, *self._project.attachments, *self._project.answers)
        missing = {name.lower() for name in asked if name not in _everything(submission)}
        for attempt in attempts[1:] if missing else []:
            try:
                earlier = missing.intersection(map(str.lower, _everything(self._assemble(attempt))))
            except UnreadableSubmission:
                continue
            if earlier:
                doubt = f"only an earlier attempt has {', '.join(sorted(earlier))}."
        return submission, time, doubt

    def _assemble(self, attempt: Attempt) -> Submission:
        project = self._project
        wanted, attachments = edited_files(project), project.attachments
        return assemble(
            attempt.members, wanted, project.provided, self._template, attachments, project.answers
        )


def _noted(submission: Submission, note: str) -> Submission:
    return submission._replace(notes=(note, *submission.notes))


def _everything(submission: Submission) -> dict[str, bytes]:
    return {**submission.answers, **submission.files}


def _newest_first(upload: Upload) -> list[Attempt]:
    """Attempts with no files come last."""
    return sorted(
        upload.attempts.values(),
        key=lambda attempt: (bool(attempt.members), _text(attempt.time)),
        reverse=True,
    )


def _contents_hash(attempt: Attempt) -> str:
    """Leaves names out, as an LMS spells them differently from one download to the next."""
    hashes = []
    for member in attempt.members:
        with suppress(UnreadableSubmission):
            hashes.append(hashlib.sha256(member.read(MAX_ARCHIVE_BYTES)).digest())
    return hashlib.sha256(b"".join(sorted(hashes))).hexdigest()[:16]


def _last_time(upload: Upload | None) -> datetime | None:
    return _newest_first(upload)[0].time if upload else None


def _text(time: datetime | None) -> str:
    return time.isoformat(" ", "seconds") if time else ""


def _flag(row: Row, problem: str) -> None:
    row.status, row.problem = NEEDS_ATTENTION, row.problem or problem
