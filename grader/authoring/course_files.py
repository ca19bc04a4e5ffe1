"""Reading a course's files, with errors that name them."""

from importlib.util import decode_source
from pathlib import Path

from grader.errors import UserError, short_path


def read_text(path: Path) -> str:
    """A file of the course, with its line endings as "\\n"."""
    try:
        if path.suffix == ".py":
            return decode_source(path.read_bytes())
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UserError(f"Cannot read {short_path(path)}: {error.strerror}.") from error
    except (UnicodeDecodeError, SyntaxError) as error:
        raise UserError(f"{short_path(path)} is not UTF-8 text. Save it as UTF-8.") from error


def files_at(folder: Path, name: str) -> dict[str, bytes]:
    """A file, or all below a folder, by path within `folder`."""
    top = folder / name
    if not top.exists():
        raise UserError(f"{short_path(top)} is listed in project.yaml, but does not exist.")
    files = {}
    for path in [top, *sorted(top.rglob("*"))]:
        relative = path.relative_to(folder)
        if any((folder / part).is_symlink() for part in (relative, *relative.parents[:-1])):
            raise UserError(
                f"{short_path(path)} is a link, which might lead to a secret. Use a copy."
            )
        if path.is_file() and not any(p[0] == "." or p == "__pycache__" for p in relative.parts):
            files[relative.as_posix()] = path.read_bytes()
    return files
