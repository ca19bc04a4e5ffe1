"""How wrong solutions that the cases were not built around are graded and diagnosed.

Run it with `python -m benchmarks.diagnosis [PROJECT]...`. fresh_bugs/PROJECT.yaml holds a solution
that was written from the handout alone, and bugs as edits to it. A bug's `same_as` names the known
mistakes whose hints would lead to it. Models wrote the solutions, the bugs and these labels.
"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tabulate import tabulate

from benchmarks.timing import ROOT
from grader.authoring.variants import apply_edit
from grader.course.loading import load_course, load_project
from grader.course.model import Project
from grader.course.yaml_file import read_yaml
from grader.judge.grading import Judge
from grader.judge.result import QuestionResult
from grader.submission.model import Submission

BUGS = Path(__file__).with_name("fresh_bugs")
# What is counted, of what, and the range that it should lie in.
TARGETS = (
    ("caught", "wrong", 0.97, 1),
    ("diagnosed", "caught", 0.7, 1),
    ("rightly", "diagnosed", 0.93, 1),
    ("zero", "near misses", 0, 0.1),
)


def graded(project: Project, written: Mapping[str, Any]) -> Iterator[tuple[Any, QuestionResult]]:
    with Judge(project) as judge:
        for bug in written["bugs"]:
            files = {name: text.encode() for name, text in written["solution"].items()}
            for edit in bug["edits"]:
                apply_edit(edit, files)
            question = project.question(bug["question"])
            yield bug, judge.grade(Submission(files), [question]).questions[0]


def facts(bug: Mapping[str, Any], result: QuestionResult) -> Counter[str]:
    is_near_miss = bug.get("near_miss", False)
    counts = {
        "wrong": 1,
        "caught": not result.full_marks,
        "diagnosed": bool(result.diagnosis),
        "rightly": bool({*result.mistake.split(" or ")} & {*bug.get("same_as", ())}),
        "near misses": is_near_miss,
        "zero": is_near_miss and not result.score,
    }
    return Counter({name: int(count) for name, count in counts.items()})


def main(names: list[str]) -> int:
    course, counts = load_course(ROOT), {}
    for name in names or sorted(path.stem for path in BUGS.glob("*.yaml")):
        results = graded(load_project(course, name), read_yaml(BUGS / f"{name}.yaml"))
        counts[name] = sum((facts(*each) for each in results), Counter[str]())
    total = counts["all"] = sum(counts.values(), Counter[str]())
    columns = ("wrong", "caught", "diagnosed", "rightly", "near misses", "zero")
    print(tabulate([[name, *(c[key] for key in columns)] for name, c in counts.items()], columns))
    is_missed = False
    for part, whole, least, most in TARGETS:
        share = total[part] / max(total[whole], 1)
        is_missed |= not least <= share <= most
        print(f"{part}: {share:.1%} of {whole} (target {least:.0%} to {most:.0%})")
    return int(is_missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
