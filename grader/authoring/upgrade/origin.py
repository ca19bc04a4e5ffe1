"""What a course's files were when it got them, which tells the instructor's changes from ours."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from grader import __version__
from grader.authoring.generate.update import SEED_FILE
from grader.course.contents import files_below
from grader.errors import UserError, short_path
from grader.files import fingerprint

FORMAT = 1
FOLDER = ".upgrade"
RECORD = f"{FOLDER}/origin.json"
# The first release left no record. This is `record_text` of its nine projects, compressed.
_FIRST_RELEASE = Path(__file__).with_name("first_release.json.xz")
# Settings, wording, solutions, mistakes and generators: what both sides are likely to change.
_MERGED = re.compile(
    r"test_cases/[^/]+/project\.yaml"
    r"|reference/[^/]+/([^/]+\.(md|py)|staff/([^/]+\.ya?ml|generators[^/]*\.py))"
)

Files = dict[str, bytes]  # by path within the course


class Origin(NamedTuple):
    fingerprints: dict[str, str]
    texts: dict[str, str]


def mark(content: bytes | None) -> str | None:
    return None if content is None else fingerprint(content)[:16]


def project_of(name: str) -> str | None:
    """None for a file that the projects share."""
    parts = name.split("/")
    return parts[1] if parts[0] != "worlds" and parts[2:] else None


def read_files(root: Path, places: Iterable[str]) -> Files:
    paths = files_below(*(root / place for place in places))
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def copied_files(root: Path, projects: Iterable[str]) -> Files:
    """What a course with these projects gets from the one in `root`."""
    places = [f"{part}/{name}" for name in projects for part in ("reference", "test_cases")]
    shared = (f"test_cases/{path.name}" for path in root.glob("test_cases/*.py"))
    files = read_files(root, ["grader.py", "worlds", *shared, *places])
    return {
        n: content for n, content in files.items() if not {"hidden", SEED_FILE} & {*n.split("/")}
    }


def record_text(files: Mapping[str, bytes]) -> str:
    texts = {
        n: files[n].decode("utf-8").replace("\r\n", "\n") for n in files if _MERGED.fullmatch(n)
    }
    marks = {name: mark(content) for name, content in files.items()}
    record = {"format": FORMAT, "version": __version__, "fingerprints": marks, "texts": texts}
    return json.dumps(record, indent=0) + "\n"


def read_origin(root: Path, present: Mapping[str, bytes]) -> Origin:
    path = root / RECORD
    if not path.exists():
        return _first_release(present)
    try:
        record = json.loads(path.read_bytes())
        if record["format"] != FORMAT or _numbers(record["version"]) > _numbers(__version__):
            raise UserError(f"This course needs Gradewright {record['version']} or newer.")
        return Origin(dict(record["fingerprints"]), dict(record["texts"]))
    except (ValueError, KeyError, TypeError) as error:
        raise UserError(
            f"{short_path(path)} is damaged. Restore it; or delete it, and more files collide."
        ) from error


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]


def _first_release(present: Mapping[str, bytes]) -> Origin:
    """Without the projects that only share a name with one of the instructor's own."""
    import lzma  # which some builds of Python lack, and `init` does not need

    record = json.loads(lzma.decompress(_FIRST_RELEASE.read_bytes()))
    marks = record["fingerprints"]
    copied = {None, *(project_of(name) for name in marks if mark(present.get(name)) == marks[name])}
    return Origin({n: marks[n] for n in marks if project_of(n) in copied}, record["texts"])
