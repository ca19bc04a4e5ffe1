"""The files that a student starts from, made from the reference."""

from __future__ import annotations

import ast
from pathlib import Path

from grader.authoring.course_files import files_at, read_text
from grader.authoring.template.assignment import assignment_text
from grader.authoring.template.markers import BEGIN, END, definitions, find_regions, parse, stubbed
from grader.course.model import Project, Question
from grader.errors import UserError, short_path, suggestion
from grader.files import fingerprint, write_atomically
from grader.submission.model import edited_files
from grader.submission.sources import as_source, module_file
from grader.worker.cells import notebook_name, where


def template_files(project: Project) -> dict[str, bytes]:
    folder = project.reference_folder
    files = {}
    secrets = {*project.files, *edited_files(project), *project.attachments, *project.answers}
    for name in (*project.provided, *project.data):
        holds_one = any(f"{secret}/".startswith(f"{name}/") for secret in secrets)
        if holds_one or name.split("/")[0].lower() == "staff":
            raise UserError(f"{name} of {project.id} holds secrets, so it cannot ship.")
        files.update(files_at(folder, name))
    for name in edited_files(project):
        files[name] = _stub_file(project, name)
    for name in (name for name in project.answers if name.endswith((".md", ".txt"))):
        starter = folder / "stubs" / name  # the file beside the reference is a model answer
        titles = "".join(f"# {q.id}: {q.title}\n\n" for q in project.questions if q.answer == name)
        files[name] = (read_text(starter) if starter.is_file() else titles).encode("utf-8")
    if (folder / "README.md").exists():
        text = assignment_text(project, read_text(folder / "README.md"))
        files["README.md"] = text.encode("utf-8")
    return files


def stub_sources(project: Project) -> dict[str, bytes]:
    """The template as a submission's files, made afresh."""
    files = template_files(project)
    return {module_file(name): as_source(name, files[name]) for name in edited_files(project)}


def own_stub(project: Project, name: str) -> Path | None:
    """The starter that the project gives for a file, in place of markers."""
    folder, file = project.reference_folder / "stubs", module_file(name)
    other = folder / (notebook_name(name) if name == file else file)
    if other.is_file() and not (folder / name).is_file():
        raise UserError(f"{short_path(other)} must be {name}, as `files` in project.yaml has it.")
    return folder / name if (folder / name).is_file() else None


def python_in(path: Path) -> str:
    """The source of a file or notebook of the course."""
    text = read_text(path)
    return as_source(path.name, text.encode("utf-8"), short_path(path)).decode("utf-8")


def _stub_file(project: Project, name: str) -> bytes:
    own = own_stub(project, name)
    path, file = own or project.reference_folder / name, module_file(name)
    text, label = read_text(path), short_path(path)
    graded = [
        (question, function.partition(".")[2])
        for question in project.all_questions
        for function in question.functions
        if f"{function.partition('.')[0]}.py" == file
    ]
    assigned = {function for question, function in graded if question.enabled}
    unassigned = {function for _, function in graded} - assigned
    if name != file:
        from grader.authoring.template.notebooks import stubbed_notebook

        stub = stubbed_notebook(text.encode("utf-8"), label, file, unassigned)
    else:
        stub = (text if own else stubbed(text, label, unassigned)).encode("utf-8")
    if not own:
        _check_stubbed(python_in(path), label, graded)
    return stub


def _check_stubbed(source: str, label: str, graded: list[tuple[Question, str]]) -> None:
    regions, tree = find_regions(source, label), parse(source, label)
    defined = dict(definitions(tree))
    answers = {
        node.id
        for statement in tree.body
        for node in ast.walk(statement)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        if any(r.begin < node.lineno < r.end and not r.function for r in regions)
    }
    for question, function in graded:
        if not function:  # a script
            if not regions:
                raise UserError(f"{label} is graded in {question.id}, but has no `{BEGIN}`.")
            continue
        if function not in defined:
            if function in answers:  # a variable
                continue
            advice = suggestion(function, defined)
            raise UserError(
                f"{label} does not define {function}, which {question.id} grades. {advice}"
            )
        place = f"{where(label, source.encode(), defined[function].lineno)}: {function}"
        if any(region.begin < defined[function].lineno < region.end for region in regions):
            raise UserError(
                f"{place} would vanish. Put the markers inside it, below its docstring."
            )
        if not any(f"{region.function}.".startswith(f"{function}.") for region in regions):
            advice = f"Put its solution between `{BEGIN}` and `{END}`."
            raise UserError(f"{place} is graded in {question.id}, but is not stubbed. {advice}")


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
