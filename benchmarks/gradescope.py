"""What each reference takes of Gradescope's half a core and 768 MB, run by the autograder zip.

Run it with `python -m benchmarks.gradescope [PROJECT ...]`. This Python stands in for setup.sh's.
"""

from __future__ import annotations

import io
import json
import os
import shlex
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path

import psutil

from grader.course.loading import load_course, load_project
from grader.course.model import Project
from grader.files import write_atomically
from grader.packaging.gradescope.build import autograder_zip
from grader.submission.model import reference_submission

ROOT = Path(__file__).resolve().parents[1]
SECONDS, CORES, MEMORY_MB = 600, 0.5, 768


def unpack(packed: bytes, root: Path) -> None:
    """Lay the zip out as Gradescope does."""
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        for entry in archive.infolist():
            os.chmod(archive.extract(entry, root / "source"), entry.external_attr >> 16)
    os.link(root / "source/run_autograder", root / "run_autograder")


def borrow_this_python(root: Path) -> None:
    """In place of setup.sh, which downloads the libraries."""
    python = root / "source/.venv/bin/python"
    write_atomically(python, f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@"\n')
    python.chmod(0o755)


def peak_mb(process: psutil.Popen) -> float:
    """Wait for a process, and return the most that those below it held in memory together."""
    peak = 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(p.memory_info().rss for p in process.children(recursive=True)))
        time.sleep(0.1)
    return peak / 2**20


def fits(project: Project, root: Path) -> bool:
    unpack(autograder_zip(project, SECONDS, MEMORY_MB), root)
    borrow_this_python(root)
    for name, source in reference_submission(project).files.items():
        write_atomically(root / "submission" / name, source)
    began = sum(os.times()[2:4])
    peak = peak_mb(psutil.Popen([root / "run_autograder"], cwd=root))
    seconds = sum(os.times()[2:4]) - began
    results = json.loads((root / "results/results.json").read_bytes())
    points = sum(question.points for question in project.questions)
    print(
        f"{project.id}: {results['score']:g}/{points:g} points, {seconds:.1f} s of CPU, "
        f"{peak:.0f} MB, {results['extra_data']}",
        flush=True,
    )
    return bool(results["score"] == points and seconds < SECONDS * CORES and peak < MEMORY_MB)


def main() -> int:
    course, failed = load_course(ROOT), False
    for name in sys.argv[1:] or course.project_ids:
        with tempfile.TemporaryDirectory() as folder:
            failed |= not fits(load_project(course, name), Path(folder))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
