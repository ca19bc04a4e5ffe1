"""The library versions that an assignment was made with, and whether this machine has them."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

VERSIONS = "library-versions.txt"  # such as `pandas 3.1`, one to a line


def version_notes(root: Path) -> tuple[str, ...]:
    """A note the first time that the versions here differ from those recorded in `root`."""
    try:
        lines = (root / VERSIONS).read_text("utf-8", "replace").splitlines()
    except OSError:
        return ()
    wanted = {words[0]: words[1] for words in map(str.split, lines) if len(words) == 2}
    found = _installed(wanted)
    names = [name for name in wanted if found.get(name, wanted[name]) != wanted[name]]
    if not names:
        return ()
    theirs, ours = (", ".join(f"{n} {side[n]}" for n in names) for side in (wanted, found))
    note = (
        f"This assignment was made with {theirs}, but this run used {ours}, so results may differ. "
        "`python -m pip install -r requirements.txt` installs the same, if your Python allows."
    )
    return (note,) if _is_news(root / "__pycache__" / VERSIONS, note) else ()


def major_minor(version: str) -> str:
    return ".".join(version.split(".")[:2])


def _installed(wanted: Mapping[str, str]) -> dict[str, str]:
    """From the names of pip's folders, since importlib.metadata is slow to import."""
    names = {_normal(name): name for name in wanted}
    found: dict[str, str] = {}
    for folder in sys.path:
        with suppress(OSError):
            for entry in os.listdir(folder):
                stem, ending = os.path.splitext(entry)
                name, _, version = stem.partition("-")
                if ending in (".dist-info", ".egg-info") and version and _normal(name) in names:
                    found.setdefault(names[_normal(name)], major_minor(version.partition("-")[0]))
    return found


def _normal(name: str) -> str:
    return name.lower().replace("-", "_").replace(".", "_")


def _is_news(memory: Path, note: str) -> bool:
    with suppress(OSError):
        if memory.read_text("utf-8", "replace") == note:
            return False
    with suppress(OSError):
        memory.parent.mkdir(exist_ok=True)
        memory.write_text(note, "utf-8")
    return True
