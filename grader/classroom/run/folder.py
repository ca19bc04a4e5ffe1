"""The folder that holds a class run. docs/class.md describes its files."""

from __future__ import annotations

import hashlib
import json
import re
import shutil
import sqlite3
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from grader.errors import UserError
from grader.files import encoded, fingerprint, write_atomically
from grader.judge.result import CaseResult, Result

FORMAT = 1
# Of run.json. An earlier Gradewright must refuse it, as it would export wrong grades.
RUN_FORMAT = 3

GRADED = "graded"
NO_SUBMISSION = "no submission"
UNREADABLE = "unreadable"
NEEDS_ATTENTION = "needs attention"
UNMARKED = "unmarked"
STATUSES = (GRADED, UNMARKED, NO_SUBMISSION, UNREADABLE, NEEDS_ATTENTION)

# Ends a note that is for the staff alone.
MAY_BE_A_GROUP = "which may be a group."

_PLAIN_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))[a-z0-9]([a-z0-9_.@-]*[a-z0-9])?")


@dataclass
class Row:
    """What a run found for one student, before adjustments and the late policy."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    # The student's number in Canvas or Moodle, by LMS.
    numbers: dict[str, str] = field(default_factory=dict)
    on_roster: bool = True
    status: str = GRADED
    problem: str = ""
    notes: list[str] = field(default_factory=list)
    label: str = ""
    submission: str | None = None
    # Whether the upload is filed under this student, of all those whom it counts for.
    is_sender: bool = False
    open_group: bool = False
    feedback_prefix: str = ""
    submitted: str = ""
    marked_late: bool | None = None
    extended_in_lms: bool = False
    # Status and Due date, as Moodle's worksheet has them.
    lms_status: str = ""
    lms_due: str = ""
    # Hashes of what was handed in (None if the run did not record it) and of the staff's copy.
    upload: str | None = None
    replacement: str = ""
    # Whether this run or an earlier one had work of this student's.
    had_work: bool = False
    scores: dict[str, float] = field(default_factory=dict)
    # Questions whose score cannot be trusted, and why.
    faults: dict[str, str] = field(default_factory=dict)
    # The final score as last reported, to tell whose has moved.
    reported: str = ""
    section: str = ""
    # The key under which the upload is kept, readable or not: that of a group's first member.
    team: str = ""
    # Of several attempts with work, each one's time, and its scores if the best one counts.
    attempts: dict[str, dict[str, float]] = field(default_factory=dict)

    @property
    def key(self) -> str:
        """Names this student's files in the run folder."""
        return safe_name(self.id.casefold())


@dataclass
class Asked:
    """What marking needs to know of a question."""

    title: str = ""
    files: list[str] = field(default_factory=list)
    answer: str = ""
    functions: list[str] = field(default_factory=list)
    by_hand: float = 0
    # The text and points of each item as project.yaml has them, by an id that outlasts rewording.
    rubric: dict[str, list[Any]] = field(default_factory=dict)
    extra_credit: bool = False

    @property
    def is_written(self) -> bool:
        return bool(self.answer) and not self.functions

    @property
    def needs_a_mark(self) -> bool:
        return bool(self.answer or self.rubric)


@dataclass
class ClassRun:
    project: str
    title: str
    course: str
    lms: str
    points: dict[str, float]
    retired: tuple[str, ...]
    late: dict[str, Any] | None
    rows: list[Row]
    # Stands for mapping.csv and replacements/ as the run found them.
    corrections: str = ""
    project_digest: str = ""
    # The facts that each correction was made about, by its key.
    corrected_on: dict[str, dict[str, Any]] = field(default_factory=dict)
    # The fingerprint of each report as it was written, by its path in the folder.
    written: dict[str, str] = field(default_factory=dict)
    questions: dict[str, Asked] = field(default_factory=dict)
    # All that students hand in.
    files: list[str] = field(default_factory=list)
    # Each warning, and the ids of those whom it concerns.
    notes: dict[str, list[str]] = field(default_factory=dict)
    # The download and options with which `grader class` repeats this run.
    arguments: list[str] = field(default_factory=list)
    # The last entry of marks.sqlite that the reports show.
    marks_seen: int = 0
    # The course's slip days and earlier policies, and the days spent here when the run was made.
    slip: dict[str, Any] | None = None
    slip_used: dict[str, int] = field(default_factory=dict)

    @property
    def counts_best(self) -> bool:
        return (self.late or {}).get("count") == "best"

    def __post_init__(self) -> None:
        self.questions = {name: self.questions.get(name, Asked()) for name in self.points}


class SavedResult(NamedTuple):
    """A result, after the hashes of what it was made from."""

    submission: str
    checks: str
    cases: dict[str, str]
    scoring: str
    settled: bool  # no verdict waits for a second try
    result: Result


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.record = path / "run.json"
        self.unfinished = path / "unfinished"
        self.roster = path / "roster.csv"
        self.mapping = _staff_table(path, "mapping")
        self.adjustments = _staff_table(path, "adjustments")
        self.extensions = _staff_table(path, "extensions")
        self.replacements = path / "replacements"
        self.feedback = path / "feedback"
        self.grades = path / "grades.csv"
        self.changes = path / "changes.csv"
        self.summary = path / "summary.html"
        self.similar = path / "similar.html"
        self.marks = path / "marks.sqlite"
        self.uploads = path / "uploads"
        self.answers = path / "answers"
        self._hidden = path / "hidden"
        self._results = path / "results"
        self._sources = path / "sources"
        self._lock = path / ".lock"

    def owns(self, path: Path) -> bool:
        """Whether a run reads or writes this file."""
        own = [place for place in vars(self).values() if place != self.path]
        return any(path.resolve().is_relative_to(place.resolve()) for place in own)

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Create the folder, private to this user, and keep a second run out of it."""
        prepared = (self.mapping, self.adjustments, self.extensions, self.replacements)
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            is_ours = self._lock.exists() or self.record.exists()
            foreign = [each for each in self.path.glob("[!.]*") if each not in prepared]
            if foreign and not is_ours:
                raise UserError(f"{self.path} holds other files. Give -o a new or empty folder.")
            self.path.chmod(0o700)
            self._lock.touch()
            # A run often lies in the course's repository, which grades must stay out of.
            if not (ignore := self.path / ".gitignore").exists():
                write_atomically(ignore, "*\n")
        except OSError as error:
            raise UserError(f"Cannot use {self.path} as a run folder: {error.strerror}.") from error
        # SQLite's lock works on every system, and ends with the process however that ends.
        with closing(sqlite3.connect(self._lock, timeout=0)) as lock:
            try:
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                raise UserError(f"Another run is using {self.path} ({error}).") from error
            yield

    def load(self) -> ClassRun:
        if self.unfinished.exists():
            raise UserError(f"The run in {self.path} did not finish. Repeat its `grader class`.")
        run = self.last_finished()
        if run is None:
            raise UserError(f"{self.path} holds no class run. Make one with `grader class`.")
        return run

    def last_finished(self) -> ClassRun | None:
        if not self.record.exists():
            return None
        try:
            data = _read_json(self.record, RUN_FORMAT)
            rows = [Row(**row | {"aliases": tuple(row["aliases"])}) for row in data["rows"]]
            questions = {name: Asked(**each) for name, each in data.get("questions", {}).items()}
            data.update(rows=rows, retired=tuple(data["retired"]), questions=questions)
            return ClassRun(**data)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise UserError(
                f"{self.record} is damaged. Delete it and repeat `grader class`; results are kept."
            ) from error

    def finish(self, run: ClassRun) -> None:
        write_atomically(self.record, json.dumps({"format": RUN_FORMAT, **asdict(run)}, indent=1))
        self.unfinished.unlink(missing_ok=True)

    def corrections(self) -> str:
        """A hash of the staff's files that take effect only in a run."""
        listing = [
            (path.relative_to(self.path).as_posix(), hashlib.sha256(path.read_bytes()).hexdigest())
            for path in sorted([self.mapping, *self.replacements.rglob("[!.]*")])
            if path.is_file()
        ]
        return hashlib.sha256(ascii(listing).encode("ascii")).hexdigest() if listing else ""

    def result_file(self, key: str) -> Path:
        return self._results / f"{key}.json"

    def read_result(self, key: str) -> SavedResult | None:
        """A damaged result is as good as none: it is simply made again."""
        try:
            saved = _read_json(self.result_file(key))
            return SavedResult(**saved)._replace(result=Result.from_data(saved["result"]))
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def write_result(self, key: str, saved: SavedResult) -> None:
        data = {"format": FORMAT, **saved._asdict(), "result": saved.result.to_data()}
        write_atomically(self.result_file(key), json.dumps(data))

    def read_hidden(self, key: str) -> dict[str, CaseResult]:
        """The failed hidden cases in full. Only the staff's desk may show them."""
        try:
            cases = map(CaseResult.from_data, _read_json(self._hidden / f"{key}.json")["cases"])
            return {case.id: case for case in cases}
        except (OSError, ValueError, KeyError, TypeError):
            return {}

    def write_hidden(self, key: str, cases: Iterable[CaseResult]) -> None:
        path, data = self._hidden / f"{key}.json", [case.to_data() for case in cases]
        if data:
            write_atomically(path, json.dumps({"format": FORMAT, "cases": data}))
        else:
            path.unlink(missing_ok=True)

    def sources(self, key: str) -> Path:
        return self._sources / key

    def read_sources(self, key: str) -> dict[str, bytes]:
        return read_tree(self.sources(key))

    def write_sources(self, key: str, files: Mapping[str, bytes]) -> None:
        write_tree(self.sources(key), files)

    def remove_sources(self, keys: Iterable[str]) -> None:
        for key in keys:
            shutil.rmtree(self.sources(key), ignore_errors=True)
            shutil.rmtree(self.answers / key, ignore_errors=True)

    def write_reports(
        self,
        run: ClassRun,
        before: ClassRun | None,
        reports: Iterable[tuple[Path, str | bytes]],
        earlier_pages: Collection[Path],
    ) -> list[str]:
        """Returns a note on each outdated report that the staff had edited, which is kept."""
        run.written, notes, left = dict(before.written) if before else {}, [], set(earlier_pages)

        def clear(path: Path, name: str) -> None:
            now = fingerprint(path.read_bytes()) if path.is_file() else None
            if now and run.written.get(name, now) != now:
                kept = path.rename(path.with_stem(f"{path.stem} (edited {now[:6]})"))
                notes.append(f"{name} was edited and is out of date. Yours is now {kept.name}.")

        for path, content in reports:
            name, mark = path.relative_to(self.path).as_posix(), fingerprint(encoded(content))
            left.discard(path)
            if run.written.get(name) != mark or not path.exists():
                clear(path, name)
                write_atomically(path, content)
                run.written[name] = mark
        for path in left:
            clear(path, path.relative_to(self.path).as_posix())
            path.unlink(missing_ok=True)
        return notes


def read_tree(folder: Path) -> dict[str, bytes]:
    files = filter(Path.is_file, sorted(folder.rglob("*")))
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def write_tree(folder: Path, files: Mapping[str, bytes]) -> None:
    if read_tree(folder) != files:
        shutil.rmtree(folder, ignore_errors=True)
        for name, content in files.items():
            write_atomically(folder / name, content)


def _staff_table(folder: Path, name: str) -> Path:
    text, workbook = folder / f"{name}.csv", folder / f"{name}.xlsx"
    if workbook.exists() and text.exists():
        raise UserError(f"{folder} has both {text.name} and {workbook.name}. Keep one.")
    return workbook if workbook.exists() else text


def safe_name(text: str) -> str:
    """A file name on any system, different for different texts even where case is ignored."""
    if len(text) <= 60 and _PLAIN_NAME.fullmatch(text):
        return text
    slug = re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")[:40] or "student"
    return f"{slug}+{hashlib.sha256(text.encode('utf-8', 'replace')).hexdigest()[:10]}"


def _read_json(path: Path, newest: int = FORMAT) -> dict[str, Any]:
    data = json.loads(path.read_text(encoding="utf-8"))
    if not isinstance(data, dict) or "format" not in data:
        raise ValueError("no format")
    if (version := data.pop("format")) not in range(1, newest + 1):
        raise UserError(f"{path} has format {version}, and this Gradewright reads format {newest}.")
    return data
