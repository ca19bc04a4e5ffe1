"""A class run from start to finish. Repeating it resumes, or regrades what has changed."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.classroom.gradebook import summary
from grader.classroom.gradebook.corrections import record_facts
from grader.classroom.gradebook.grades import Grade, final_grades
from grader.classroom.gradebook.late_notes import late_notes, notes_on_later_runs, slip_days_used
from grader.classroom.gradebook.marks import Marks
from grader.classroom.gradebook.reports import write_reports
from grader.classroom.gradebook.rubrics import read_questions
from grader.classroom.gradebook.sheets import plain_dialect
from grader.classroom.gradebook.slip_days import slip_terms
from grader.classroom.intake.downloads import open_download
from grader.classroom.intake.matching import match_uploads, start_mapping
from grader.classroom.intake.rows import Intake
from grader.classroom.late import read_policy
from grader.classroom.lms import lms_called
from grader.classroom.lms.model import Roster
from grader.classroom.lms.moodle_times import MoodleClock
from grader.classroom.lms.rosters import read_roster
from grader.classroom.people import Directory, some, some_people
from grader.classroom.run.batch import Batch, check_reference, on_this_machine
from grader.classroom.run.cluster import on_cluster
from grader.classroom.run.folder import (
    NEEDS_ATTENTION,
    ClassRun,
    Row,
    RunFolder,
)
from grader.classroom.run.result_cache import fingerprints_of, project_digest
from grader.course.model import Project
from grader.errors import UserError, suggestion
from grader.files import write_atomically
from grader.student.manifest import OLD_HANDOUT
from grader.submission.model import edited_files
from grader.worker.protocol import GRADER_ERROR


@dataclass(frozen=True)
class Report:
    lms: str
    grades: Sequence[Grade]
    notes: Sequence[str]
    moves: Sequence[Sequence[str]] | None
    submissions_run: int
    cases_run: int


def run_class(
    project: Project,
    download: Path,
    roster_file: Path | None,
    folder: RunFolder,
    confined: bool,
    jobs: int,
    scheduler: str | None,
) -> Report:
    if folder.path.resolve().is_relative_to(download.resolve()):
        raise UserError("The run folder cannot lie inside the download. Give -o another place.")
    run = _new_run(project)
    roster_file = roster_file or (folder.roster if folder.roster.exists() else None)
    roster = read_roster(roster_file) if roster_file else None
    with folder.claimed():
        before = folder.last_finished()
        if before:
            _check_is_a_regrade(before, project, folder)
        run.corrections = folder.corrections()
        read_questions(project, folder, before, run)
        run.arguments = [str(download.resolve()), "--jobs", str(jobs)]
        run.arguments += ["--unconfined"] * (not confined) + [f"--scheduler={scheduler}"] * bool(
            scheduler
        )
        earlier = before.rows if before else []
        intake = Intake(project, folder, roster, run.counts_best)
        _take_in(project, download, roster, folder, run, intake, earlier)
        run.notes |= {note: [] for note in _notes_on_absentees(before, run)}
        final_grades(folder, run)  # a typo in a file should not have to wait for the grading
        digests = intake.candidates.instead_of_the_last(intake.digests)
        batch = Batch(folder, fingerprints_of(project, confined), digests)
        if pending := batch.pending():
            with (
                on_cluster(project, confined, scheduler)
                if scheduler
                else on_this_machine(project, confined, jobs)
            ) as workers:
                check_reference(project, workers)
                batch.grade(pending, workers)
        intake.candidates.score(run.rows, batch)
        for grade in final_grades(folder, run) if run.counts_best else ():
            if grade.best_attempt:
                intake.candidates.adopt(grade.row, grade.best_attempt, batch)
        _collect(run, batch)
        _doubt_a_class_of_zeros(run, intake.incomplete)
        corrections = {grade.row.id: grade.corrections for grade in final_grades(folder, run)}
        record_facts(run, before, corrections)
        marks = Marks.read(folder, run)
        grades, run.marks_seen = final_grades(folder, run, marks=marks), marks.last
        run.notes |= _notes_on_lateness(run, folder)
        run.notes |= late_notes(run, grades)
        run.slip_used = slip_days_used(grades)
        moves = summary.moves(before, grades)
        notes = [
            *run.notes,
            *write_reports(folder, run, before, grades, moves, plain_dialect(roster)),
        ]
        for grade in grades:
            grade.row.reported = summary.outcome(grade)
        folder.finish(run)
    notes += notes_on_later_runs(folder, run)
    return Report(run.lms, grades, notes, moves if before else None, len(pending), batch.cases_run)


def _check_is_a_regrade(before: ClassRun, project: Project, folder: RunFolder) -> None:
    if before.project != project.id:
        raise UserError(f"{folder.path} holds a run of {before.project}. Give -o another folder.")
    root, earlier = project.course.root, Path(before.course)
    # A course may have been moved, or copied with its runs.
    is_elsewhere = earlier != root and (earlier / "course.yaml").is_file()
    if is_elsewhere and not folder.path.resolve().is_relative_to(root):
        raise UserError(
            f"{folder.path} was graded by the course in {earlier}, and this is {root}. "
            "Repeat the command there, or give -o another folder."
        )


def _new_run(project: Project) -> ClassRun:
    policies, projects = project.course.settings.get("late") or {}, project.course.project_ids
    for name in policies:
        if name not in projects:
            raise UserError(f"course.yaml, late: no project {name}. {suggestion(name, projects)}")
    if late := policies.get(project.id):
        read_policy(late)
    return ClassRun(
        project=project.id,
        title=project.title,
        course=str(project.course.root),
        lms="",
        points={question.id: question.points for question in project.questions},
        retired=tuple(question.id for question in project.all_questions if not question.enabled),
        late=late,
        slip=slip_terms(project.course.settings, project.id),
        rows=[],
        project_digest=project_digest(project),
        files=list(dict.fromkeys([*edited_files(project), *project.attachments, *project.answers])),
    )


def _take_in(
    project: Project,
    path: Path,
    roster: Roster | None,
    folder: RunFolder,
    run: ClassRun,
    intake: Intake,
    earlier: Sequence[Row],
) -> None:
    """Fills in the run's rows and notes."""
    directory = Directory(roster.students if roster else ())
    wanted = (*project.files, *project.attachments, *project.answers)
    with open_download(path, wanted, lambda id: bool(directory.with_any_id(id))) as download:
        if not download.uploads:
            raise UserError(
                f"{path} holds no submissions that we recognise. It should be an LMS's bulk "
                "download, or have a folder or zip for each student."
            )
        matches = match_uploads(download, roster, folder.mapping)
        if start_mapping(matches, folder.mapping):
            run.corrections = folder.corrections()
        write_atomically(folder.unfinished, "Repeat the `grader class` command to resume.\n")
        folder.similar.unlink(missing_ok=True)  # it would speak of the earlier run's files
        if roster:
            write_atomically(folder.roster, roster.table.text.encode(roster.table.dialect.encoding))
        run.lms, run.rows = download.lms, intake.rows(matches, earlier)
    notes = run.notes
    for names, what in [
        (download.ignored, "Ignored, as they are nobody's submission"),
        (intake.unused_replacements(), "Unused in replacements/, as no student has such an id"),
    ]:
        if names:
            notes[f"{what}: {some(names)}."] = []
    lacking = [row for row in run.rows if row.submission in intake.incomplete]
    outdated = [row for row in run.rows if OLD_HANDOUT in row.notes]
    # A course may allow no partners, and `grader similar` takes a group for one author.
    largest = max(map(len, intake.partners), default=0)
    paired = [row for group in sorted(intake.partners, key=len, reverse=True) for row in group]
    for rows, what in [
        (lacking, "Lacking a file, so its questions score 0"),
        (outdated, "From an older handout, and graded as usual"),
        (paired, f"Named each other as partners, in groups of up to {largest}"),
    ]:
        if rows:
            notes[f"{what}: {some_people(rows)}."] = [row.id for row in rows]
    if intake.version.problem:
        notes[f"Work from older handouts cannot be marked. {intake.version.problem}"] = []
    if groups := [row.id for row in run.rows if row.open_group]:
        note = f"{len(groups)} submissions may be a group's. List the members in mapping.csv."
        notes[note] = groups
    accented = [row.name for row in run.rows if not row.name.isascii()]
    if roster and roster.table.is_legacy and accented:
        note = (
            f"The roster names no encoding, and was read as Windows-1252: {some(accented)}. "
            "If that is not how they are spelt, save it as .xlsx or 'CSV UTF-8'."
        )
        notes[note] = [row.id for row in run.rows if not row.name.isascii()]
    if not roster:
        notes["With no --roster, those who handed nothing in are not listed."] = []


def _notes_on_absentees(before: ClassRun | None, run: ClassRun) -> Iterator[str]:
    present = {row.id for row in run.rows}
    earlier = [row for row in before.rows if row.on_roster and row.label] if before else []
    if gone := [row for row in earlier if row.id not in present]:
        yield f"In the last run, but not in this one: {some_people(gone)}."


def _collect(run: ClassRun, batch: Batch) -> None:
    for row in run.rows:
        if row.submission is None:
            continue
        saved = batch.folder.read_result(row.submission)
        if row.submission in batch.failures or saved is None:
            cause = batch.failures.get(row.submission, "Its result is lost.")
            row.faults = dict.fromkeys(run.points, f"the grader failed twice. {cause}")
            continue
        for question in saved.result.questions:
            if question.score is not None:
                row.scores[question.id] = question.score
                if question.doubt:
                    row.faults[question.id] = f"{question.doubt}; read it, and set {question.id}."
            else:
                case = next(case for case in question.cases if case.status == GRADER_ERROR)
                # A student may read this, so it names no hidden case.
                detail = f"{case.id}: {case.message}" if not case.hidden else "a hidden case."
                row.faults[question.id] = f"the grader failed in {question.id}, on {detail}"


def _doubt_a_class_of_zeros(run: ClassRun, incomplete: Collection[str]) -> None:
    """Two projects may share a file's name, so a wrong download can look like bad work."""
    rows = [row for row in run.rows if row.submission]
    if all(row.submission in incomplete and not any(row.scores.values()) for row in rows):
        for row in rows:
            row.status = NEEDS_ATTENTION
            row.problem = row.problem or (
                f"every submission lacks a file and scores 0. Is this the download of "
                f"{run.project}? If so, set a score."
            )


def _notes_on_lateness(run: ClassRun, folder: RunFolder) -> Iterator[tuple[str, list[str]]]:
    handed_in = [row for row in run.rows if row.label]
    if not run.late:
        if late := [row.id for row in handed_in if row.marked_late]:
            yield f"The LMS marks {len(late)} late, but course.yaml sets no late penalty.", late
        if folder.extensions.exists():
            yield (
                "extensions.csv is unused, as course.yaml has no late policy for this project.",
                [],
            )
    elif shift := MoodleClock(read_policy(run.late), run.rows, "download_zone" in run.late).shift:
        hours = shift.total_seconds() / 3600
        note = (
            f"The worksheet's clock is {hours:+g} hours from the policy's, so lateness is as "
            "Moodle's Status has it. To read the times in a zone of your choice, set download_zone."
        )
        yield note, []
    elif note := lms_called(run.lms).untimed_note:
        yield note, []
    elif untimed := [row.id for row in handed_in if not row.submitted]:
        note = (
            f"The download carries no times for {len(untimed)} of {len(handed_in)} students. They "
            "count as on time, unless extensions.csv says when they submitted."
        )
        yield note, untimed
