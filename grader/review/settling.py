"""Whose work it is, which file, and what time. The staff's files own these facts.

The desk edits those files as a person would, and the ledger only records that it did.
"""

from __future__ import annotations

import re
import shutil
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from grader.classroom.gradebook.corrections import UPLOAD
from grader.classroom.gradebook.marks import LABEL
from grader.classroom.intake.matching import IGNORE
from grader.classroom.late import STUDENT, read_policy
from grader.classroom.people import Directory, describe, id_key
from grader.classroom.run.folder import Row, RunFolder, read_tree, write_tree
from grader.classroom.run.ledger import Change, Overtaken
from grader.classroom.run.uploads import LEFT_OUT, read_uploaded, uploaded_names
from grader.classroom.table_files import edited_workbook
from grader.classroom.tables import Dialect, Verbatim, heading, rate_by, read_table, write_table
from grader.errors import UserError
from grader.files import write_atomically
from grader.review.changes import amount, new_slot
from grader.review.state import State, Work
from grader.submission.model import Submission
from grader.submission.sources import Spellings, names_notebook
from grader.worker.cells import notebook_name

SETTLED = "settled"
Rows = list[dict[str, str]]
_SAFE_NAME = re.compile(r"[A-Za-z0-9_][\w.-]{0,100}\w")


class StaffTable:
    """The rows of mapping.csv about one upload, or of extensions.csv about one student."""

    def __init__(self, folder: RunFolder, state: State, name: str, subject: str) -> None:
        self.name, self.subject = name, subject
        self.path = folder.mapping if name == "mapping" else folder.extensions
        self._keys = ("submission",) if name == "mapping" else STUDENT
        self._directory = Directory(state.run.rows)
        self._header: list[str] = []
        self._dialect, self._key = Dialect(), self._keys[0]
        self._others: list[Sequence[str]] = []
        self.rows: Rows = []
        if self.path.exists():
            self._read()

    def _read(self) -> None:
        rate = rate_by(self._keys, ("student", "note", "days", "due", "submitted"))
        table = read_table(self.path, rate, f"the column {self._keys[0]}")
        self._header, self._dialect = list(table.header), table.dialect
        headings = list(map(heading, table.header))
        self._key = headings[table.column(*self._keys) or 0]
        for line in table.lines:
            row = _filled(zip(headings, line.cells))
            if self._is_own(row.get(self._key, "")):
                self.rows.append(row)
            else:
                self._others.append(line.cells)

    def _is_own(self, cell: str) -> bool:
        if self.name == "mapping":
            return id_key(cell) == id_key(self.subject)
        found = self._directory.with_any_id(cell) or self._directory.with_name(cell)
        return [row.id for row in found] == [self.subject]

    def other_rows(self) -> Rows:
        headings = list(map(heading, self._header))
        return [_filled(zip(headings, cells)) for cells in self._others]

    def write(self, rows: Rows) -> None:
        headings = list(map(heading, self._header))
        if len(set(named := list(filter(None, headings)))) < len(named):
            raise UserError(f"Give each column of {self.path.name} a heading of its own.")
        rows = [{self._key: self.subject} | _filled(row.items()) for row in rows]
        needed = [self._key, *["student"] * (self.name == "mapping")]
        names = dict.fromkeys([*needed, *(name for row in rows for name in row)])
        added = [name for name in names if name not in headings]
        header, headings = self._header + added, headings + added
        own = [[row.get(name, "") for name in headings] for row in rows]
        if self.path.suffix == ".xlsx":
            key = headings.index(self._key)
            content = edited_workbook(self.path, header, lambda c: self._is_own(c[key]), own)
        else:
            kept = [[*cells, *[""] * len(header)][: len(header)] for cells in self._others]
            theirs = [list(map(Verbatim, cells)) for cells in (header, *kept)]
            content = write_table([*theirs, *own], self._dialect)
        write_atomically(self.path, content)
        self.rows = rows

    def settle(self, work: Work, rows: Rows, text: str) -> Change:
        before = self.rows
        self.write(rows)
        value = {"table": self.name, "of": self.subject, "before": before, "after": self.rows}
        return _record(work, value | {"text": f"{text}, in {self.path.name}"})


def _filled(cells: Iterable[tuple[str, str]]) -> dict[str, str]:
    return {name: cell for name, cell in cells if cell}


def _require_an_owner(work: Work) -> None:
    """A row that is filed under a stand-in's id would outlive the stand-in."""
    if not work.row.on_roster:
        raise UserError("Settle whose work it is first, and regrade.")


def _record(work: Work, value: dict[str, Any]) -> Change:
    facts = {UPLOAD: work.row.upload, LABEL: work.row.label}
    return Change(work.key, SETTLED, new_slot(), value, facts)


def set_owners(folder: RunFolder, state: State, work: Work, names: str, seen: str) -> Change:
    ids = [name.strip() for name in names.split(",") if name.strip()]
    if not ids or not work.row.label:
        raise UserError(f"Give each student's id, with commas between, or the word {IGNORE}.")
    table = StaffTable(folder, state, "mapping", work.row.label)
    is_ignored = [name.casefold() for name in ids] == [IGNORE]
    if not is_ignored and folder.roster.exists():
        directory = Directory(row for row in state.run.rows if row.on_roster)
        try:
            rows = [directory.one(name) for name in ids]
        except ValueError as error:
            raise UserError(f"Not saved: {error}") from error
        for row in rows:
            if label := _other_upload(table, directory, row):
                why = f"{describe(row)} has another upload, {label}"
                raise UserError(f"{why}. Ignore that one, or settle whose it is, first.")
        ids = list(dict.fromkeys(row.id for row in rows))
    if seen != rows_seen(table):
        raise Overtaken(f"Not saved: {table.path.name} changed after you opened this page.")
    text = "Ignored it" if is_ignored else f"Gave it to {', '.join(ids)}"
    return table.settle(work, [{"student": id} for id in ids], text)


def _other_upload(table: StaffTable, directory: Directory[Row], student: Row) -> str:
    """As the next run would find it, with the choices that wait for a regrade."""
    mapped = [(row.get("submission", ""), row.get("student", "")) for row in table.other_rows()]
    for label, name in mapped:
        if (directory.with_any_id(name) or directory.with_name(name)) == [student]:
            return label
    settled = {id_key(table.subject), *(id_key(label) for label, name in mapped if name)}
    return "" if id_key(student.label) in settled else student.label


def set_time(folder: RunFolder, state: State, work: Work, form: Mapping[str, str]) -> Change:
    _require_an_owner(work)
    if not state.run.late:
        raise UserError("course.yaml has no late policy for this project.")
    policy = read_policy(state.run.late)
    given = {name: form.get(name, "").strip() for name in ("submitted", "days", "due")}
    if given["days"] and given["due"]:
        raise UserError("Give extra days or a new due time, not both.")
    try:
        for name in (name for name in ("submitted", "due") if given[name]):
            policy.time(given[name], deadline=False)
        if (days := amount(given["days"])) is not None:
            policy.extended(days)
            given["days"] = str(days.normalize() + 0)
    except ValueError as error:
        raise UserError(f"Not saved: {error}") from error
    table = StaffTable(folder, state, "extensions", work.row.id)
    if form.get("was") != rows_seen(table):
        raise Overtaken(f"Not saved: {table.path.name} changed after you opened this page.")
    text = ", ".join(f"{name} {cell}" for name, cell in given.items() if cell)
    rows = [{**next(iter(table.rows), {}), **given}] if text else []
    return table.settle(work, rows, f"Set {text}" if text else "Removed the times")


def rows_seen(table: StaffTable) -> str:
    return ascii(table.rows)


def set_files(folder: RunFolder, work: Work, chosen: Mapping[str, str]) -> Change:
    """`chosen` has the uploaded file that stands for each of the project's."""
    place, uploaded = folder.replacements / work.key, uploaded_names(folder, work.key)
    _require_an_owner(work)
    theirs = {id_key(name) for grade in work.grades for name in (grade.row.id, grade.row.key)}
    if any(id_key(p.name.removesuffix(".zip")) in theirs for p in folder.replacements.glob("*")):
        raise UserError("replacements/ has a copy for this student. Undo or delete it first.")
    if not chosen or not set(chosen.values()) <= set(uploaded):
        raise UserError("Choose among the files that were handed in.")
    paths = {}
    homes = {path.rpartition("/")[0] for path in chosen.values()}
    for path in uploaded:  # helper modules and pictures come along
        home, _, name = path.rpartition("/")
        is_rival = any(Spellings(wanted).fullmatch(name) for wanted in chosen)
        is_spare = path in (*chosen.values(), LEFT_OUT) or name.endswith(
            (".json", ".ipynb", ".zip")
        )
        if home in homes and _SAFE_NAME.fullmatch(name) and not is_rival and not is_spare:
            paths[name] = path
    for name, path in chosen.items():
        paths[notebook_name(name) if name.endswith(".py") and names_notebook(path) else name] = path
    write_tree(place, {name: read_uploaded(folder, work.key, path) for name, path in paths.items()})
    text = ", ".join(f"{path} as {name}" for name, path in chosen.items())
    digest = Submission(read_tree(place)).digest
    return _record(work, {"copy": work.key, "digest": digest, "text": f"Chose {text}"})


def take_back(folder: RunFolder, state: State, value: Mapping[str, Any]) -> None:
    if "table" in value:
        table = StaffTable(folder, state, value["table"], value["of"])
        if table.rows != value["after"]:
            raise Overtaken(f"Not undone: {table.path.name} has been edited since.")
        table.write(value["before"])
    elif Submission(read_tree(folder.replacements / value["copy"])).digest == value["digest"]:
        shutil.rmtree(folder.replacements / value["copy"])
    else:
        raise Overtaken("Not undone: the copy in replacements/ has been edited since.")
