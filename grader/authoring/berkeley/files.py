"""Reading Berkeley's .test, .solution and CONFIG files. Their values are only ever text."""

from __future__ import annotations

import re
from pathlib import Path

from grader.api import Unsuitable, show
from grader.api.berkeley import Entries
from grader.authoring.course_files import read_text
from grader.course.yaml_file import MAX_BYTES
from grader.errors import UserError, short_path

_QUOTES = '"""'
_ENTRY = re.compile(r'([^"]*):\s*(?:"""|"([^"]*)")')


def parse_entries(text: str, file: str) -> Entries:
    entries = {}
    lines = enumerate(text.split("\n"), 1)
    for number, line in lines:
        if not (content := _uncommented(line)):
            continue
        if not (entry := _ENTRY.fullmatch(content)):
            raise Unsuitable(
                f'{file}, line {number}: expected key: "value" or key: {_QUOTES}, '
                f"not {show(content)}"
            )
        key, value = entry[1].strip(), entry[2]
        if value is None:
            block = []
            for _, inner in lines:
                if _uncommented(inner) == _QUOTES:
                    break
                block.append(inner)  # whole, since `#` is no comment here
            else:
                raise Unsuitable(f"{file}, line {number}: no line of {_QUOTES} closes `{key}`")
            value = "\n".join(block)
        entries[key] = value
    return Entries(file, entries)


def _uncommented(line: str) -> str:
    return line.partition("#")[0].strip()


def read_entries(path: Path) -> Entries:
    if not path.is_file():
        raise Unsuitable(f"there is no file {path.name}")
    if path.stat().st_size > MAX_BYTES:
        raise Unsuitable(f"{path.name} is larger than the limit of {MAX_BYTES // 10**6} MB")
    return parse_entries(read_text(path), path.name)


def find_tests(folder: Path) -> list[Path]:
    """Every .test file below the folder, but for the names that editors give their backups."""
    if not folder.is_dir():
        raise UserError(
            f"{short_path(folder)} is not a folder. Name the one that holds test_cases/."
        )
    named = (path for path in folder.rglob("*") if path.suffix.lower() == ".test")
    if tests := sorted(path for path in named if path.name[0] not in "#~."):
        return tests
    raise UserError(f"There is no .test file in or below {short_path(folder)}.")


def read_test(path: Path, folder: Path) -> Entries:
    """A test, unless it or a CONFIG within the folder says that it does not run."""
    config, question = path.parent.parent / "CONFIG", path.parent.name
    is_listing = path.parent != folder and config.is_file()
    if is_listing and question not in read_entries(config).get("order", question).split():
        raise Unsuitable(f"the `order` in CONFIG leaves out {question}")
    test = read_entries(path)
    if test.get("disabled", "").strip().lower() == "true":
        raise Unsuitable("it is disabled")
    return test
