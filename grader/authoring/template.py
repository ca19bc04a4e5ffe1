"""The files that a student starts from, made from the reference."""

from __future__ import annotations

from importlib.util import decode_source
from pathlib import Path

from grader.authoring.assignment import assignment_text
from grader.authoring.markers import BEGIN, END, definitions, find_regions, parse, stubbed
from grader.course.model import Project
from grader.course.yaml_file import shown
from grader.errors import Problem, suggestion
from grader.files import fingerprint, write_atomically


def read_text(path: Path) -> str:
    """A file of the course, with its line endings as "\\n"."""
    try:
        if path.suffix == ".py":
            return decode_source(path.read_bytes())
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise Problem(f"Cannot read {shown(path)}: {error.strerror}.") from error
    except (UnicodeDecodeError, SyntaxError) as error:
        raise Problem(f"{shown(path)} is not UTF-8 text. Save it as UTF-8.") from error


def files_at(folder: Path, name: str) -> dict[str, bytes]:
    """A file, or all below a folder, by path within `folder`."""
    top = folder / name
    if not top.exists():
        raise Problem(f"{shown(top)} is listed in project.yaml, but does not exist.")
    files = {}
    for path in [top, *sorted(top.rglob("*"))]:
        relative = path.relative_to(folder)
        if any((folder / part).is_symlink() for part in (relative, *relative.parents[:-1])):
            raise Problem(f"{shown(path)} is a link, which might lead to a secret. Use a copy.")
        if path.is_file() and not any(p[0] == "." or p == "__pycache__" for p in relative.parts):
            files[relative.as_posix()] = path.read_bytes()
    return files


def template_files(project: Project) -> dict[str, bytes]:
    folder = project.reference_folder
    files = {}
    for name in project.provided:
        if name.split("/")[0].lower() == "staff" or name in project.files:
            raise Problem(f"{name} of {project.id} holds secrets, so it cannot be `provided`.")
        files.update(files_at(folder, name))
    for name in project.files:
        files[name] = _stub_file(project, name).encode("utf-8")
    if (folder / "README.md").exists():
        text = assignment_text(project, read_text(folder / "README.md"))
        files["README.md"] = text.encode("utf-8")
    return files


def _stub_file(project: Project, name: str) -> str:
    path = project.reference_folder / name
    source, label = read_text(path), shown(path)
    regions = find_regions(source, label)
    defined = dict(definitions(parse(source, label)))
    graded = [
        (question, function.partition(".")[2])
        for question in project.all_questions
        for function in question.functions
        if f"{function.partition('.')[0]}.py" == name
    ]
    for question, function in graded:
        if function not in defined:
            advice = suggestion(function, defined)
            raise Problem(
                f"{label} does not define {function}, which {question.id} grades. {advice}"
            )
        where = f"{label}, line {defined[function].lineno}: {function}"
        if any(region.begin < defined[function].lineno < region.end for region in regions):
            raise Problem(f"{where} would vanish. Put the markers inside it, below its docstring.")
        if not any(f"{region.function}.".startswith(f"{function}.") for region in regions):
            advice = f"Put its solution between `{BEGIN}` and `{END}`."
            raise Problem(f"{where} is graded in {question.id}, but is not stubbed. {advice}")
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
            raise Problem(
                f"{shown(path)} was edited after `grader template` wrote it. Make the change in "
                f"{shown(project.reference_folder)} if students should get it; then move or delete "
                "the file, and run this again."
            )
    for path, content in outdated.items():
        write_atomically(path, content)
    marks = sorted(map(fingerprint, template_files(project).values()))
    if marks != written:
        write_atomically(record, "".join(f"{mark}\n" for mark in marks))
    return list(outdated)
