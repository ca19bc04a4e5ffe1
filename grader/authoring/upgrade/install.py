"""Putting the upgraded files in place, so that an interruption at any point loses nothing.

They are first written to a folder of their own, and a list last. Until the list is there the course
is untouched; from then on `finish` can be repeated until it gets through.
"""

from __future__ import annotations

import json
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path

from grader.authoring.upgrade.origin import FOLDER, FORMAT
from grader.authoring.upgrade.plan import Plan
from grader.errors import UserError
from grader.files import write_atomically

_STAGED = f"{FOLDER}/staged"
_LIST = f"{FOLDER}/unfinished.json"


def is_unfinished(root: Path) -> bool:
    return (root / _LIST).exists()


def stage(plan: Plan) -> None:
    root = plan.root
    names = sorted(
        n for n in {*plan.before, *plan.after} if plan.before.get(n) != plan.after.get(n)
    )
    for name in names:
        if _content(root / name) != plan.before.get(name):
            raise UserError(f"{name} changed meanwhile. Nothing was upgraded: run this again.")
    shutil.rmtree(root / _STAGED, ignore_errors=True)
    write_atomically(root / FOLDER / ".gitignore", "backup-*/\nstaged/\nunfinished.json\n")
    files = {name: plan.after[name] for name in names if name in plan.after} | plan.record
    for name, content in files.items():
        write_atomically(root / _STAGED / name, content)
    backup = next(f"backup-{n}" for n in count(1) if not (root / FOLDER / f"backup-{n}").exists())
    removed = [name for name in names if name not in files]
    steps = {"format": FORMAT, "backup": backup, "removed": removed, "written": list(files)}
    write_atomically(root / _LIST, json.dumps(steps, indent=0))


def finish(root: Path) -> Path:
    """Returns the folder with all that was replaced or removed."""
    steps = json.loads((root / _LIST).read_bytes())
    if steps["format"] != FORMAT:
        raise UserError(f"A newer Gradewright wrote {_LIST}. Finish the upgrade with that one.")
    backup: Path = root / FOLDER / steps["backup"]
    for name in steps["removed"]:
        _back_up(root / name, backup / name)
        (root / name).unlink(missing_ok=True)
        with suppress(OSError):  # only if that leaves it empty
            (root / name).parent.rmdir()
    for name in steps["written"]:
        if (content := _content(root / _STAGED / name)) is not None:
            if _content(root / name) != content:
                _back_up(root / name, backup / name)
                write_atomically(root / name, content)
            (root / _STAGED / name).unlink()
    added = [name for name in steps["written"] if not (backup / name).exists()]
    write_atomically(backup / "added.txt", "".join(f"{name}\n" for name in added))
    (root / _LIST).unlink()
    shutil.rmtree(root / _STAGED, ignore_errors=True)
    return backup


def _back_up(path: Path, copy: Path) -> None:
    if (content := _content(path)) is not None:
        write_atomically(copy, content)


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
