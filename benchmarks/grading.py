"""What grading one submission costs."""

from __future__ import annotations

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from unittest import mock

from benchmarks.timing import ROOT, UNIT, Cost, cost, median, unit
from grader.course.loading import load_course, load_project
from grader.judge.grading import Judge
from grader.judge.in_process import InProcessRunner


@contextmanager
def solved_handout(name: str) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        cost("grader.py", "handout", "-p", name, "-o", folder)
        for file in load_project(load_course(ROOT), name).files:
            shutil.copy(ROOT / "reference" / name / file, folder)
        yield Path(folder)


def spawning(is_on: bool) -> AbstractContextManager[object]:
    """Workers start as on macOS and Windows."""
    return mock.patch.dict(os.environ, {"GRADER_SPAWN": "1" * is_on})


def in_one_process(name: str) -> float:
    """The floor, in U: the public cases alone, with all loaded and no worker."""
    project = load_project(load_course(ROOT), name)
    judge = Judge(project, runner=InProcessRunner(project.imports, None))
    seconds = []
    for _ in range(3):
        began = time.perf_counter()
        result = judge.grade(judge.reference, public_only=True)
        seconds.append(time.perf_counter() - began)
        assert result.score == result.max_score
    return min(seconds) / unit().wall


def watch_answers(handout: Path) -> float:
    """From a save until `watch -q q3` has answered, in U."""
    file, waits, units = handout / "search.py", [], []
    solved, command = file.read_bytes(), [sys.executable, "grader.py", "watch", "-q", "q3"]
    with subprocess.Popen(command, cwd=handout, stdout=subprocess.PIPE) as process:
        assert process.stdout
        began = time.perf_counter()
        for number in range(21):
            next(line for line in process.stdout if line.startswith(b"Watching"))
            waits.append(time.perf_counter() - began)
            units.append(cost(*UNIT).wall)  # in turns, as machines drift
            time.sleep(0.2)
            file.write_bytes(solved + b"\n" * (number + 1))
            began = time.perf_counter()
        process.terminate()
    file.write_bytes(solved)
    return statistics.median(waits[1:]) / statistics.median(units)


def copies_of_every_case(copies: int) -> Cost:
    """Grading the search project with each of its cases, hidden ones too, this many times."""
    with tempfile.TemporaryDirectory() as folder:
        course = Path(folder)
        shutil.copy(ROOT / "course.yaml", course)
        for part in ("worlds", "reference/search", "test_cases/search"):
            shutil.copytree(ROOT / part, course / part)
        for shared in ROOT.glob("test_cases/*.py"):
            shutil.copy(shared, course / "test_cases")
        for path in list(course.glob("test_cases/search/q*/**/*.yaml")):
            for number in range(1, copies):
                shutil.copy(path, path.with_stem(f"{path.stem}_copy_{number}"))
        return median([cost(ROOT / "grader.py", "--reference", cwd=course) for _ in range(3)])
