"""Why a piece of work failed, and the lines concerned. Hidden cases are in full: staff only."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence

from grader.classroom.run.folder import Asked, RunFolder
from grader.judge.result import CaseResult, QuestionResult
from grader.review.state import Work
from grader.worker.cells import cells_of, is_notebook, notebook_name
from grader.worker.protocol import PASSED, SKIPPED

_PLACE = re.compile(r"([\w/]+\.py|[\w/]+\.ipynb, cell \d+),? line (\d+)")
MAX_EXCERPT_LINES = 40


class Evidence:
    def __init__(self, folder: RunFolder, work: Work) -> None:
        key = work.row.submission
        saved = folder.read_result(key) if key else None
        hidden = folder.read_hidden(key) if key else {}
        self.sources = folder.read_sources(key) if key else {}
        self.questions: dict[str, QuestionResult] = {
            question.id: question for question in (saved.result.questions if saved else ())
        }
        self.failures: dict[str, list[CaseResult]] = {}
        # What went wrong on each line, by file.
        self.flags: defaultdict[str, dict[int, str]] = defaultdict(dict)
        for name, question in self.questions.items():
            failed = [case for case in question.cases if case.status not in (PASSED, SKIPPED)]
            failed.sort(key=lambda case: (case.hidden, case.size))
            self.failures[name] = [hidden.get(case.id, case) for case in failed]
            for case in self.failures[name]:
                if place := self.place(case):
                    self.flags[place[0]].setdefault(place[1], f"{case.id}: {case.message}")

    def place(self, case: CaseResult) -> tuple[str, int] | None:
        """The graded file and line where a case went wrong, if it raised."""
        if case.frames:
            label, line = case.frames[-1][:2]
        elif match := _PLACE.search(case.message):
            label, line = match[1], int(match[2])
        else:
            return None
        for name, source in self.sources.items():
            if label == name:
                return name, line
            for cell in cells_of(source) if is_notebook(source) else ():
                if label == f"{notebook_name(name)}, cell {cell.number}":
                    return name, cell.offset + line
        return None

    def definition(self, asked: Asked) -> tuple[str, int] | None:
        """Where the question's first function begins."""
        for function in asked.functions:
            module, *names = function.split(".")
            lines, found = self.sources.get(f"{module}.py", b"").splitlines(), 0
            for name in names:
                start = re.compile(rb"\s*(def|class) +%s\b" % name.encode("utf-8"))
                below = enumerate(lines[found:], found + 1)
                found = next((number for number, line in below if start.match(line)), found)
            if found:
                return f"{module}.py", found
        return None

    def excerpt(self, question: str, asked: Asked) -> tuple[str, Sequence[int]] | None:
        """The lines that best show a failure: the function, or else those around the error."""
        failures = self.failures.get(question)
        error, start = self.place(failures[0]) if failures else None, self.definition(asked)
        if start:
            lines = self.sources[start[0]].splitlines()[start[1] - 1 :][:MAX_EXCERPT_LINES]
            depths = [
                len(line) - len(line.lstrip()) if line.strip(b" \t):") else 99 for line in lines
            ]
            size = next((n for n in range(1, len(lines)) if depths[n] <= depths[0]), len(lines))
            while not lines[size - 1].strip():
                size -= 1
            span = range(start[1], start[1] + size)
            if not error or (error[0] == start[0] and error[1] in span):
                return start[0], span
        return (error[0], range(max(1, error[1] - 5), error[1] + 4)) if error else None
