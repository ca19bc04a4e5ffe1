"""How fast the staff's desk answers with 2,000 students: python -m benchmarks.review

A few submissions to `search`, with two written questions added, are graded and then copied. The
class has a late policy, and slip days that rest on four earlier runs.
"""

from __future__ import annotations

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import psutil
import yaml
from tabulate import tabulate

from benchmarks.timing import ROOT, cost
from grader.authoring.variants import load_variants
from grader.classroom.gradebook.marks import LABEL, MARK, Marks
from grader.classroom.gradebook.reports import refresh_reports
from grader.classroom.run.folder import RunFolder, write_tree
from grader.classroom.run.ledger import Change, Ledger
from grader.course.loading import load_course, load_project
from grader.submission.model import reference_submission

STUDENTS, ROUNDS, TARGET_MS = 2000, 9, 300
_RUBRIC = [{"text": "Says why", "points": 3}, {"text": "Gives an example", "points": 1}]
_ANSWER = b"A consistent heuristic *never* needs a state reopened, since f cannot fall.\n\n" * 8
_LATE = {"due": "2026-03-02 23:59", "zone": "America/New_York", "percent_per_day": 10}
_EARLIER = dict.fromkeys("abcd", _LATE)


def graded_sample(root: Path) -> RunFolder:
    course = root / "course"
    for name in ("worlds", "reference/search", "test_cases/search", "student_template/search"):
        shutil.copytree(ROOT / name, course / name)
    (course / "course.yaml").write_text("format: 1\ntitle: Benchmark\n")
    path = course / "test_cases/search/project.yaml"
    settings = yaml.safe_load(path.read_bytes())
    for name in ("why", "how"):
        written = {"title": name, "points": 4, "answer": f"{name}.md", "rubric": _RUBRIC}
        settings["questions"][name] = written
    path.write_text(yaml.dump(settings, Dumper=_Plain, sort_keys=False))
    project = load_project(load_course(course))
    mistakes = [each.submission for each in load_variants(project) if each.is_mistake]
    for number, work in enumerate([reference_submission(project), *mistakes[2::12][:3]]):
        files = {**work.files, "why.md": _ANSWER, "how.md": _ANSWER}
        write_tree(root / f"download/s{number}", files)
    cost(ROOT / "grader.py", "class", "../download", "-o", "../run", "--jobs", 1, cwd=course)
    return RunFolder(root / "run")


class _Plain(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def enlarge(folder: RunFolder) -> None:
    """One written question is marked for everyone, and the other for half."""
    run = folder.load()
    sample, run.rows, marks, blank = run.rows, [], [], Marks(run, [])
    run.late, run.slip = _LATE, {"days": 3, "earlier": _EARLIER}
    for number in range(STUDENTS):
        old, key = sample[number % len(sample)], f"u{number:04}"
        row = replace(old, id=key, name=f"Student Number {number}", label=key, aliases=(key,))
        row.submitted = f"2026-03-0{1 + number % 3} 12:{number % 60:02}:00"
        run.rows.append(replace(row, submission=key, team=key, section=f"S{number % 20}"))
        for path in folder.path.glob(f"*/{old.key}*"):
            copy = path.with_name(path.name.replace(old.key, key))
            if path.parent != folder.feedback:
                shutil.copytree(path, copy) if path.is_dir() else shutil.copy(path, copy)
        for name in ("how", "why")[: 1 + number % 2]:
            value = {"items": list(run.questions[name].rubric), "points": "0", "comment": "Good."}
            facts = blank.facts(row, MARK, name, value) | {LABEL: key}
            marks.append(Change(key, MARK, name, value, facts))
    folder.finish(run)
    for name in _EARLIER:
        earlier = replace(run, project=name, slip={"days": 3, "earlier": {}})
        RunFolder(folder.path.with_name(name)).finish(earlier)
    ledger = Ledger(folder.marks)
    for done, mark in enumerate(marks):
        ledger.add("marker", [mark], done)
    refresh_reports(folder)


def page_times(
    link: str, server: psutil.Process, record: Path
) -> dict[str, list[tuple[float, float]]]:
    """Seconds on the clock and of the server's CPU. A save is paid for by the next page."""
    times: dict[str, list[tuple[float, float]]] = defaultdict(list)
    origin = "/".join(link.split("/")[:3])

    def fetch(name: str, address: str, form: str | None = None) -> tuple[str, str]:
        request = Request(address, form.encode() if form else None, {"Origin": origin})
        began, used = time.perf_counter(), sum(server.cpu_times()[:2])
        with urlopen(request) as response:
            text = response.read().decode("utf-8")
        times[name].append((time.perf_counter() - began, sum(server.cpu_times()[:2]) - used))
        return text, response.url

    def first(pattern: str, text: str) -> str:
        return str(re.findall(pattern, text)[0])

    for number in range(ROUNDS):
        text, address = fetch("An answer to mark", f"{link}mark/why")
        seen = first(r'name="seen" value="([^"]+)"', text)
        fetch("Saving a mark", address, f"seen={seen}&points=2")
        fetch("The next answer, after a save", f"{link}mark/why")
        text, _ = fetch("The class", link)
        fetch("The class, searched and sorted", f"{link}?q=number+1&sort=-score")
        fetch("A student", origin + first(r'href="([^"]+/work/\w+)"', text))
        for name in ("mark", "mark/why/all", "mistakes", "history"):
            fetch(f"/{name}", link + name)
        alike = origin + first(r'href="([^"]+/mistakes/\w+)"', text)
        text, _ = fetch("1,000 who fail alike", alike)
        ticked = "&".join(f"work={w}" for w in re.findall(r'name="work" value="([^"]+)"', text))
        fetch("Saving a comment for them all", alike, f"{ticked}&reason=Look+again")
        fetch("Those, after that save", alike)
        fetch("Undoing that save", f"{link}undo", "last")
        fetch("The class, after that undo", link)
        text, _ = fetch("A marked answer", address)
        id, seen = re.findall(r'name="id" value="(\w+)"><input[^>]+value="([^"]+)"', text)[0]
        item = {"id": id, "seen": seen, "text": "Says why", "points": 2 + number % 2}
        fetch("Changing a rubric item", f"{link}mark/why/rubric", urlencode(item))
        fetch("An answer, after that change", address)
        os.utime(record)  # as when the reports have been rewritten
        fetch("The class, after new reports", link)
    return times


def measure(folder: Path) -> bool:
    """Prints the times, and says whether they meet the target."""
    command = [sys.executable, str(ROOT / "grader.py"), "review", str(folder), "--no-browser"]
    with subprocess.Popen([*command, "--port", "0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            link = next(line for line in server.stdout or () if "http" in line).strip()
            process = psutil.Process(server.pid)
            print(f"{STUDENTS:,} students; ready after {sum(process.cpu_times()[:2]):.1f} s of CPU")
            times = page_times(link, process, folder / "run.json")
        finally:
            server.terminate()
            server.communicate()
    rows = []
    for name, own in times.items():
        walls, cpus = ([1000 * seconds for seconds in each] for each in zip(*own))
        rows.append((name, statistics.median(walls), statistics.median(cpus), max(cpus)))
    print(tabulate(rows, ["Page", "Median ms", "Median ms of CPU", "Worst"], floatfmt=".0f"))
    return all(row[1] <= TARGET_MS for row in rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as root:
        enlarge(made := graded_sample(Path(root)))
        sys.exit(0 if measure(made.path) else 1)
