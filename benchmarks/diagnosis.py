"""How often a bug that the cases were not built around gets a diagnosis, and how often a right one.

Run it with `python -m benchmarks.diagnosis [PROJECT]...`. Each entry of fresh_bugs/PROJECT.yaml is
an edit to the solution that was written from the handout alone. Its `same_as` names the known
mistakes whose hints would lead to that bug; a model wrote both the bugs and these labels.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tabulate import tabulate

from benchmarks.timing import ROOT
from grader.authoring.variants import apply_edit, load_variants
from grader.course.loading import load_course, load_project
from grader.course.model import Project
from grader.course.yaml_file import read_yaml
from grader.judge.grading import Judge
from grader.judge.result import QuestionResult
from grader.submission.model import Submission

BUGS = Path(__file__).with_name("fresh_bugs")
LEAST_DIAGNOSED, LEAST_RIGHT = 0.5, 0.9


class Finding(NamedTuple):
    name: str
    result: QuestionResult
    right_hints: set[str]

    @property
    def is_right(self) -> bool:
        return any(hint in self.result.diagnosis for hint in self.right_hints)


def findings(project: Project) -> Iterator[Finding]:
    variants = {variant.name: variant for variant in load_variants(project)}
    with Judge(project) as judge:
        for bug in read_yaml(BUGS / f"{project.id}.yaml"):
            files = dict(variants["from_the_handout"].submission.files)
            for edit in bug["edits"]:
                apply_edit(edit, files)
            question = project.question(bug["question"])
            (result,) = judge.grade(Submission(files), [question], public_only=True).questions
            yield Finding(bug["name"], result, {variants[name].hint for name in bug["same_as"]})


def _counts(found: list[Finding]) -> list[int]:
    caught = sum(not each.result.full_marks for each in found)
    diagnosed = sum(bool(each.result.diagnosis) for each in found)
    return [len(found), caught, diagnosed, sum(each.is_right for each in found)]


def main(names: list[str]) -> int:
    course, rows, everything = load_course(ROOT), [], []
    for name in names or sorted(path.stem for path in BUGS.glob("*.yaml")):
        found = list(findings(load_project(course, name)))
        for each in found:
            if each.result.full_marks:
                print(f"{name}: {each.name} keeps full marks on the public cases")
            elif each.result.diagnosis and not each.is_right:
                print(f"{name}: {each.name} is taken for {each.result.mistake}")
        rows.append([name, *_counts(found)])
        everything += found
    bugs, _, diagnosed, right = totals = _counts(everything)
    print(tabulate([*rows, ["all", *totals]], ["", "Bugs", "Caught", "Diagnosed", "Rightly"]))
    print(f"Diagnosed: {diagnosed / bugs:.1%} (target {LEAST_DIAGNOSED:.0%}).", end=" ")
    print(f"Of those, right: {right / max(diagnosed, 1):.1%} (target {LEAST_RIGHT:.0%}).")
    return int(diagnosed < LEAST_DIAGNOSED * bugs or right < LEAST_RIGHT * diagnosed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
