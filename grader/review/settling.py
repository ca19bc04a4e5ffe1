"""Whose work it is, which file, and what time. The staff's files own these facts.

The desk edits those files as a person would, and the ledger only records that it did.
"""

from __future__ import annotations

import re
import shutil
from collections.abc import Mapping
from typing import Any

from grader.classroom.gradebook.corrections import UPLOAD
from grader.classroom.gradebook.marks import LABEL
from grader.classroom.intake.matching import IGNORE
from grader.classroom.late import STUDENT, read_policy
from grader.classroom.people import Directory, describe, id_key
from grader.classroom.run.folder import RunFolder, read_tree, write_tree
from grader.classroom.run.ledger import Change, Overtaken
from grader.classroom.run.uploads import LEFT_OUT, read_uploaded, uploaded_names
from grader.classroom.tables import Dialect, Verbatim, heading, rate_by, read_table, write_table
from grader.errors import UserError
from grader.files import write_atomically
from grader.review.changes import amount, new_slot
from grader.review.state import State, Work
from grader.submission.model import Submission
from grader.submission.sources import names_notebook, spellings
from grader.worker.cells import notebook_name

SETTLED = "settled"
Rows = list[dict[str, str]]
_SAFE_NAME = re.compile(r"[A-Za-z0-9_][\w.-]{0,100}\w")


class StaffTable:
    """The rows of mapping.csv about one upload, or of extensions.csv about one student."""

    def __init__(self, folder: RunFolder, state: State, name: str, subject: str) -> None:
        self.name, self.subject = name, subject
        self._path = folder.mapping if name == "mapping" else folder.extensions
        self._keys = ("submission",) if name == "mapping" else STUDENT
        self._directory = Directory(state.run.rows)
        self._header: list[str] = []
        self._dialect, self._key = Dialect(), self._keys[0]
        self._others: Rows = []
        self.rows: Rows = []
        if self._path.exists():
            self._read()

    def _read(self) -> None:
        rate = rate_by(self._keys, ("student", "note", "days", "due", "submitted"))
        table = read_table(self._path, rate, f"the column {self._keys[0]}")
        self._header, self._dialect = list(table.header), table.dialect
        headings = list(map(heading, table.header))
        self._key = headings[table.column(*self._keys) or 0]
        for line in table.lines:
            row = {name: cell for name, cell in zip(headings, line.cells) if cell}
            (self.rows if self._is_own(row.get(self._key, "")) else self._others).append(row)

    def _is_own(self, cell: str) -> bool:
        if self.name == "mapping":
            return id_key(cell) == id_key(self.subject)
        found = self._directory.with_any_id(cell) or self._directory.with_name(cell)
        return [row.id for row in found] == [self.subject]

    def write(self, rows: Rows) -> None:
        if self._path.suffix != ".csv":
            raise UserError(f"The desk cannot write {self._path.name}. Edit it, or save it as CSV.")
        headings = list(map(heading, self._header))
        if len(set(headings)) < len(headings):
            raise UserError(f"Give each column of {self._path.name} a heading of its own.")
        self.rows = [
            {self._key: self.subject} | {name: cell for name, cell in row.items() if cell}
            for row in rows
        ]
        names = (name for row in [{self._key: ""}, *self.rows] for name in row)
        added = [name for name in dict.fromkeys(names) if name not in headings]
        added += ["student"] * (self.name == "mapping" and "student" not in headings + added)
        kept = [[Verbatim(row.get(name, "")) for name in headings + added] for row in self._others]
        own = [[row.get(name, "") for name in headings + added] for row in self.rows]
        header = list(map(Verbatim, self._header + added))
        write_atomically(self._path, write_table([header, *kept, *own], self._dialect))

    def settle(self, work: Work, rows: Rows, text: str) -> Change:
        before = self.rows
        self.write(rows)
        value = {"table": self.name, "of": self.subject, "before": before, "after": self.rows}
        return _record(work, value | {"text": f"{text}, in {self._path.name}"})


def _record(work: Work, value: dict[str, Any]) -> Change:
    facts = {UPLOAD: work.row.upload, LABEL: work.row.label}
    return Change(work.key, SETTLED, new_slot(), value, facts)


def set_owners(folder: RunFolder, state: State, work: Work, names: str) -> Change:
    ids = [name.strip() for name in names.split(",") if name.strip()]
    if not ids or not work.row.label:
        raise UserError(f"Give each student's id, with commas between, or the word {IGNORE}.")
    if [name.casefold() for name in ids] != [IGNORE] and folder.roster.exists():
        directory = Directory(row for row in state.run.rows if row.on_roster)
        try:
            rows = [directory.one(name) for name in ids]
        except ValueError as error:
            raise UserError(f"Not saved: {error}") from error
        for row in (row for row in rows if row.label not in ("", work.row.label)):
            theirs = StaffTable(folder, state, "mapping", row.label).rows
            named = (directory.with_any_id(each.get("student", "")) for each in theirs)
            if not theirs or [row] in named:
                raise UserError(f"{describe(row)} has another upload. Settle whose that is first.")
        ids = list(dict.fromkeys(row.id for row in rows))
    table = StaffTable(folder, state, "mapping", work.row.label)
    return table.settle(work, [{"student": id} for id in ids], f"Gave it to {', '.join(ids)}")


def set_time(folder: RunFolder, state: State, work: Work, form: Mapping[str, str]) -> Change:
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
    if form.get("was") != times_seen(table):
        raise Overtaken("Not saved: extensions.csv changed after you opened this page.")
    text = ", ".join(f"{name} {cell}" for name, cell in given.items() if cell)
    rows = [{**next(iter(table.rows), {}), **given}] if text else []
    return table.settle(work, rows, f"Set {text}" if text else "Removed the times")


def times_seen(table: StaffTable) -> str:
    return ascii(table.rows)


def set_files(folder: RunFolder, work: Work, chosen: Mapping[str, str]) -> Change:
    """`chosen` has the uploaded file that stands for each of the project's."""
    place, uploaded = folder.replacements / work.key, uploaded_names(folder, work.key)
    if place.exists() or work.row.replacement:
        raise UserError("replacements/ has a copy for this student. Undo or delete it first.")
    if not chosen or not set(chosen.values()) <= set(uploaded):
        raise UserError("Choose among the files that were handed in.")
    paths = {}
    homes = {path.rpartition("/")[0] for path in chosen.values()}
    for path in uploaded:  # helper modules and pictures come along
        home, _, name = path.rpartition("/")
        is_rival = any(spellings(wanted).fullmatch(name) for wanted in chosen)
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
            raise Overtaken(f"Not undone: {value['table']}.csv has been edited since.")
        table.write(value["before"])
    elif Submission(read_tree(folder.replacements / value["copy"])).digest == value["digest"]:
        shutil.rmtree(folder.replacements / value["copy"])
    else:
        raise Overtaken("Not undone: the copy in replacements/ has been edited since.")
