"""The assignment's README, made to agree with project.yaml."""

from __future__ import annotations

import re

from tabulate import tabulate

from grader.course.cases import case_paths
from grader.course.model import Project, Question
from grader.course.tests import uses_tests
from grader.judge.scoring import points_for
from grader.worker.failures import RECURSION_LIMIT

_HEADING = re.compile(r"## (\w+): .*")


def assignment_text(project: Project, text: str) -> str:
    questions = {question.id: question for question in project.all_questions}
    question: Question | None = None
    lines, in_code = [], False
    for line in text.split("\n"):
        in_code ^= line.lstrip().startswith("```")
        if not in_code:
            if line.startswith(("# ", "## ")):
                heading = _HEADING.fullmatch(line)
                question = questions.get(heading[1].lower()) if heading else None
                if question:
                    line += f" ({question.points:g} point{'s' * (question.points != 1)})"
            elif line.strip() == "<!-- questions -->":
                line = _questions(project)
            elif line.strip() == "<!-- limits -->":
                line = _limits(project)
            elif line.strip() == "<!-- tiers -->" and question:
                line = _tiers(question)
        if not question or question.enabled:
            lines.append(line)
    return "\n".join(lines).rstrip() + "\n"


def _table(rows: list[list[str]], headers: list[str]) -> str:
    return tabulate(rows, headers, tablefmt="github", disable_numparse=True)


def _questions(project: Project) -> str:
    rows = [
        [
            question.id,
            question.title,
            ", ".join(f"`{file}`" for file in question.files),
            f"{question.points:g}" + " extra" * question.extra_credit,
        ]
        for question in project.questions
    ]
    total = ["", "Total", "", f"{project.points:g}"]
    return _table([*rows, total], ["", "Question", "File", "Points"])


def _tiers(question: Question) -> str:
    tiers = sorted(question.tiers, key=lambda tier: tier.share)
    rows = [
        [
            tier.condition,
            f"{points_for(question, tier.share):g}"
            + f", and you match {tier.name}" * bool(tier.name),
        ]
        for tier in tiers
    ]
    return _table(rows, [question.measure[:1].upper() + question.measure[1:], "Points"])


def _uses_files(project: Project) -> bool:
    cases = (path for q in project.questions for path in case_paths(project, q, hidden=False))
    return bool(project.data or project.attachments or uses_tests(project)) or any(
        re.search(rb"\b(files|writes):", path.read_bytes()) for path in cases
    )


def _limits(project: Project) -> str:
    limits = project.limits
    imports = ", ".join(["the standard library", *(f"`{name}`" for name in project.imports)])
    files = "open files outside its own folder" if _uses_files(project) else "read or write files"
    exceptions = [
        f"- In {q.id}: {q.limits.seconds:g} s for a case, {q.limits.question_seconds:g} s for "
        f"them all, and {q.limits.memory_mb} MB."
        for q in project.questions
        if q.limits != limits
    ]
    return "\n".join(
        [
            f"- A case may use {limits.seconds:g} s of CPU time, {limits.memory_mb} MB of memory "
            f"and {RECURSION_LIMIT:,} nested calls. All the public cases of a question may use "
            f"{limits.question_seconds:g} s.",
            *exceptions,
            f"- You may import {imports}, this handout's modules and your own.",
            f"- Graded code may not {files}, use the network or start other programs.",
        ]
    )
