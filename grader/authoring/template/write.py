"""The files that a student starts from, made from the reference."""

from __future__ import annotations

from pathlib import Path

from grader.authoring.course_files import files_at, read_text
from grader.authoring.template.assignment import assignment_text
from grader.authoring.template.markers import BEGIN, END, definitions, find_regions, parse, stubbed
from grader.course.model import Project
from grader.errors import UserError, short_path, suggestion
from grader.files import fingerprint, write_atomically


def template_files(project: Project) -> dict[str, bytes]:
    folder = project.reference_folder
    files = {}
    for name in (*project.provided, *project.data):
        if name.split("/")[0].lower() == "staff" or name in project.files:
            raise UserError(f"{name} of {project.id} holds secrets, so it cannot ship.")
        files.update(files_at(folder, name))
    for name in project.files:
        files[name] = _stub_file(project, name).encode("utf-8")
    if (folder / "README.md").exists():
        text = assignment_text(project, read_text(folder / "README.md"))
        files["README.md"] = text.encode("utf-8")
    return files


def _stub_file(project: Project, name: str) -> str:
    path = project.reference_folder / name
    source, label = read_text(path), short_path(path)
    regions = find_regions(source, label)
    defined = dict(definitions(parse(source, label)))
    graded = [
        (question, function.partition(".")[2])
        for question in project.all_questions
        for function in question.functions
        if f"{function.partition('.')[0]}.py" == name
    ]
    for question, function in graded:
        if not function:  # a script
            if not regions:
                raise UserError(f"{label} is graded in {question.id}, but has no `{BEGIN}`.")
            continue
        if function not in defined:
            advice = suggestion(function, defined)
            raise UserError(
                f"{label} does not define {function}, which {question.id} grades. {advice}"
            )
        where = f"{label}, line {defined[function].lineno}: {function}"
        if any(region.begin < defined[function].lineno < region.end for region in regions):
            raise UserError(
                f"{where} would vanish. Put the markers inside it, below its docstring."
            )
        if not any(f"{region.function}.".startswith(f"{function}.") for region in regions):
            advice = f"Put its solution between `{BEGIN}` and `{END}`."
            raise UserError(f"{where} is graded in {question.id}, but is not stubbed. {advice}")
    assigned = {function for question, function in graded if question.enabled}
    return stubbed(source, label, {function for _, function in graded} - assigned)


def outdated_files(project: Project) -> dict[Path, bytes]:
    """What `student_template/` should hold and does not."""

    def differs(path: Path, content: bytes) -> bool:  # git may have changed the line endings
        return not path.is_file() or path.read_bytes().splitlines() != content.splitlines()

    wanted = {project.template_folder / n: c for n, c in template_files(project).items()}
    return {path: content for path, content in wanted.items() if differs(path, content)}


def write_template(project: Project) -> list[Path]:
    """A template's folder is also where people try the assignment, so an edit stops this."""
    folder, outdated = project.template_folder, outdated_files(project)
    record = folder / ".written"
    written = read_text(record).split() if record.exists() else None
    replaced = {path: path.read_bytes() for path in outdated if path.is_file()}
    for path, old in replaced.items():
        if written is None:  # nothing tells whether it was edited
            write_atomically(folder / ".replaced" / fingerprint(old)[:8] / path.name, old)
        elif fingerprint(old) not in written:
            raise UserError(
                f"{short_path(path)} was edited after `grader template` wrote it. If students "
                f"should get the change, make it in {short_path(project.reference_folder)}. "
                "Then move or delete the file, and run this again."
            )
    for path, content in outdated.items():
        write_atomically(path, content)
    marks = sorted(map(fingerprint, template_files(project).values()))
    if marks != written:
        write_atomically(record, "".join(f"{mark}\n" for mark in marks))
    return list(outdated)
