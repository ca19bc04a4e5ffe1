"""Build each handout, and use it as a student does, with any Python: also one under Wine."""

from __future__ import annotations

import argparse
import http.client
import json
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from grader.course.loading import load_course, load_project

ROOT = Path(__file__).resolve().parents[1]
GRADER = (sys.executable, str(ROOT / "grader.py"))
RUNAWAY = "\ndef uniform_cost_search(problem):\n    while True:\n        pass\n"
OWN = "stats"  # examples/pytest, brought in as an instructor would
WRITTEN = "  why: {title: Why, points: 2, answer: why.md}\n"
AT_HOME = "\nimport pathlib\nprint('x' * 100_000, pathlib.Path.home())\n"


class Student:
    def __init__(self, python: list[str], folder: Path) -> None:
        self._command, self.folder = [*python, "grader.py"], folder

    def start(self, arguments: str) -> subprocess.Popen[str]:
        # Wine cannot write to a redirected file, only to a pipe.
        return subprocess.Popen(
            [*self._command, *arguments.split()],
            cwd=self.folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, arguments: str, status: int, words: str) -> bool:
        began = time.monotonic()
        with self.start(arguments) as process:
            try:
                output = process.communicate(timeout=600)[0]
            finally:
                process.kill()
        return self._told(
            arguments, process.returncode == status and words in output, output, began
        )

    def watch(self, file: Path, saved: str, words: str) -> bool:
        """Save the file once the first grading is shown, and read the second."""
        began, output = time.monotonic(), ""
        with self.start("watch -q q3") as process:
            assert process.stdout
            for line in process.stdout:
                output += line
                if output.count("Watching") == 2:
                    break
                if "Watching" in line:
                    file.write_text(saved, "utf-8")
            process.kill()
        return self._told("watch", words in output, output, began)

    def play(self) -> bool:
        """Hand the keys to the agent for a turn."""
        began = time.monotonic()
        with self.start("play --no-browser") as process:
            assert process.stdout
            try:
                address = urlsplit((output := process.stdout.readline()).split()[-1])
                with closing(http.client.HTTPConnection(address.netloc, timeout=300)) as link:
                    token = {"X-Token": address.query.removeprefix("token=")}
                    link.request("POST", "/step", '{"key": "", "agent": true}', token)
                    view = json.load(link.getresponse())
            finally:
                process.kill()
        return self._told("play", not view["fault"], output + view["fault"], began)

    def _told(self, arguments: str, is_right: bool, output: str, began: float) -> bool:
        took = time.monotonic() - began
        print(f"{'ok' if is_right else 'FAILED':7}{took:5.1f} s  {self.folder.name}: {arguments}")
        print("" if is_right else output, end="", flush=True)
        return is_right


def staff(*arguments: object, cwd: Path = ROOT) -> None:
    subprocess.run([*GRADER, *map(str, arguments)], cwd=cwd, check=True, stdout=subprocess.DEVNULL)


def trials_of_own_tests(python: list[str], place: Path) -> Iterator[bool]:
    given, course, folder = ROOT / "examples/pytest", place / "course", place / OWN
    course.mkdir()
    files = {"--solution": "stats.py", "--tests": "test_stats.py", "--data": "scores.csv"}
    staff(
        "new", OWN, *(w for flag, file in files.items() for w in (flag, given / file)), cwd=course
    )
    project = course / "test_cases" / OWN / "project.yaml"
    project.write_text(project.read_text("utf-8") + WRITTEN, "utf-8")
    staff("template", cwd=course)
    staff("handout", "-o", folder, cwd=course)
    student = Student(python, folder)
    yield student.run("", 1, "TO DO")
    shutil.copy(given / "stats.py", folder)
    (folder / "why.md").write_text("The outlier moves the mean.", "utf-8")
    yield student.run("", 0, "2 to be marked")
    yield student.run("pack --partner ann", 0, "why.md")


def trials(python: list[str], name: str, place: Path) -> Iterator[bool]:
    if name == OWN:
        yield from trials_of_own_tests(python, place)
        return
    project, folder = load_project(load_course(ROOT), name), place / name
    staff("handout", "-p", name, "-o", folder)
    student = Student(python, folder)
    yield student.run("-q q1", 1, "TO DO")
    stub = (folder / project.files[0]).read_text("utf-8")
    for edited in project.files:
        shutil.copy(ROOT / "reference" / name / edited, folder)
    yield student.run("", 0, "Total")
    if name == "multiagent":
        yield student.play()
        yield student.run("contest --new", 0, "entry.py")
        yield student.run("contest", 0, "grader-contest.html")
    if name != "search":
        return
    staff("handout", "-p", name, "-o", f"{folder}.zip")
    yield student.run("doctor", 0, "")
    yield student.run("list", 0, "q3")
    yield student.run("-t q3/cheap_detour --debug", 0, "PASS")
    yield student.run("-q q3 --html report.html --json result.json", 0, "report.html")
    yield student.run("show -t q3/cheap_detour -o case.html", 0, "case.html")
    if sys.platform != "linux" or python[0] == "wine":
        yield student.run("--submission .", 2, "docker run")
    yield student.run("pack", 0, ".zip")
    yield student.run("update ../search.zip", 0, "")
    file = folder / project.files[0]
    solved = file.read_text("utf-8")
    file.write_text(solved + AT_HOME, "utf-8")
    yield student.run("-q q3", 0, "3/3")
    file.write_text(solved + RUNAWAY, "utf-8")
    yield student.run("-q q3", 1, "TIMEOUT")
    file.write_text(stub, "utf-8")
    yield student.watch(file, solved, "0/3 -> 3/3")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("projects", nargs="*", default=[*load_course(ROOT).project_ids, OWN])
    parser.add_argument("--python", type=shlex.split, default=[sys.executable])
    args = parser.parse_args()
    with tempfile.TemporaryDirectory("a student's desk", ignore_cleanup_errors=True) as place:
        results = [ok for name in args.projects for ok in trials(args.python, name, Path(place))]
    print(f"{sum(results)} of {len(results)} went as they should.")
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
