"""What `grader class` costs on the search project, confined and with the hidden cases."""

from __future__ import annotations

import csv
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

import psutil

from benchmarks.timing import ROOT
from grader.authoring.variants import load_variants
from grader.course.loading import load_course, load_project
from grader.submission.model import reference_submission

_LOOP = b"\n\ndef breadth_first_search(problem):\n    while True:\n        pass\n"


class Figures(NamedTuple):
    wall_seconds: float
    cpu_seconds: float  # of the command and every process below it
    peak_mb: float  # resident, summed over those processes


def submissions(count: int) -> Iterator[tuple[str, Mapping[str, bytes]]]:
    """Of every fifty, one loops and five have a known mistake. Each name says which it is."""
    project = load_project(load_course(ROOT), "search")
    reference = reference_submission(project).files
    mistakes = [variant for variant in load_variants(project) if variant.is_mistake]
    Random(0).shuffle(mistakes)
    for number in range(count):
        sort, files = "right", reference
        if number % 50 == 25:
            sort, files = "looping", {**reference, "search.py": reference["search.py"] + _LOOP}
        elif number % 10 == 3:
            sort, files = "broken", mistakes[number // 10 % len(mistakes)].submission.files
        name = f"{sort}{number}"
        yield name, {file: files[file] + f"\nAUTHOR = {name!r}\n".encode() for file in files}


def measure(count: int, jobs: int = 2) -> Figures:
    """Grade a class through the real command, and check the scores that it gives."""
    with tempfile.TemporaryDirectory() as folder:
        download, run = Path(folder, "download.zip"), Path(folder, "run")
        with zipfile.ZipFile(download, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, files in submissions(count):
                for file, source in files.items():
                    archive.writestr(f"{name}/{file}", source)
        command = [sys.executable, "grader.py", "class", str(download), "-p", "search"]
        command += ["-o", str(run), "--jobs", str(jobs)]
        began, cpu_before, peak = time.monotonic(), _children_cpu(), 0
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                peak = max(peak, _resident_bytes(process.pid))
                time.sleep(0.2)
        seconds = time.monotonic() - began, _children_cpu() - cpu_before
        if process.returncode:
            raise RuntimeError(f"grader class ended with status {process.returncode}")
        _check_scores(run / "grades.csv", count)
    return Figures(*seconds, peak / 2**20)


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _resident_bytes(pid: int) -> int:
    total = 0
    with suppress(psutil.NoSuchProcess):
        top = psutil.Process(pid)
        for process in (top, *top.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
    return total


def _check_scores(grades: Path, count: int) -> None:
    with grades.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    wrong = [
        row["id"]
        for row in rows
        if row["status"] != "graded"
        or (row["score"] == row["out of"]) != row["id"].startswith("right")
    ]
    if wrong or len(rows) != count:
        raise RuntimeError(f"{len(rows)} of {count} have a row, and these are misgraded: {wrong}")
