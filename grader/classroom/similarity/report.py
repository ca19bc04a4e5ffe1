"""`grader similar`: close matches in a class run, as a page for a person to judge."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest

from grader.api.pictures import Table
from grader.classroom.run.folder import ClassRun, RunFolder
from grader.classroom.similarity.matches import Detector, Document, Resemblance
from grader.course.model import Project
from grader.errors import UserError
from grader.report.html import Block, Section, page
from grader.submission.model import provided_sources, reference_submission, template_sources

MAX_FILE_BYTES = 200_000
SHOWN_IN_FULL = 100
_HEADER = ("Alike", "Student", "File", "Matches", "File")
_CAUTION = (
    "This is evidence for a person to weigh, and no finding. Two students who follow the same "
    "pseudocode can match closely. No score was changed."
)


class Comparison:
    def __init__(self, project: Project, folder: RunFolder, run: ClassRun) -> None:
        self._title = f"Similar submissions: {run.title}"
        self._detector = Detector(given_code(project))
        self.notes: list[str] = []
        files = reference_submission(project).files
        reference = {name: files[name] for name in files if name.endswith(".py")}
        self.matches = self._detector.matches(
            list(self._documents(folder, run)),
            [Document("the reference", name, source) for name, source in reference.items()],
        )

    def _documents(self, folder: RunFolder, run: ClassRun) -> Iterator[Document]:
        members = defaultdict(list)  # a group hands in once, and so never matches itself
        for row in run.rows:
            if row.submission:
                shows_id = row.id not in ("", row.name)
                members[row.submission].append(f"{row.name} ({row.id})" if shows_id else row.name)
        owners: set[str] = set()
        for key, names in members.items():
            owner = ", ".join(names)
            owner += f" [{key}]" if owner in owners else ""
            owners.add(owner)
            for name, source in folder.read_sources(key).items():
                if not name.endswith(".py"):  # right answers have the same attachments
                    continue
                if len(source) <= MAX_FILE_BYTES:
                    yield Document(owner, name, source)
                else:
                    self.notes.append(f"Not compared: {name} of {owner} is over 200 kB.")

    def table(self) -> tuple[Sequence[str], list[tuple[str, ...]]]:
        return _HEADER, [
            (f"{m.share:.0%}", m.first.owner, m.first.file, m.second.owner, m.second.file)
            for m in self.matches
        ]

    def page(self) -> str:
        blocks: list[Block] = [_CAUTION, *self.notes]
        if not self.matches:
            return page(self._title, [*blocks, "No submissions match closely."])
        blocks += map(self._side_by_side, self.matches[:SHOWN_IN_FULL])
        header, rows = self.table()
        if rows[SHOWN_IN_FULL:]:
            blocks.append(Table("Further matches", header, rows[SHOWN_IN_FULL:]))
        return page(self._title, blocks)

    def _side_by_side(self, match: Resemblance) -> Section:
        documents = match.first, match.second
        left, right = (
            [(number, lines[number - 1]) for number in sorted(numbers)]
            for lines, numbers in zip(
                (document.lines for document in documents), self._detector.matching_lines(match)
            )
        )
        # Lines are paired by their punctuation, which renaming leaves alone.
        shapes = [["".join(filter(_is_mark, text)) for _, text in side] for side in (left, right)]
        rows = [
            (*_cells(ours), *_cells(theirs))
            for _, a, b, c, d in SequenceMatcher(None, shapes[0], shapes[1]).get_opcodes()
            for ours, theirs in zip_longest(left[a:b], right[c:d])
        ]
        header = [cell for d in documents for cell in ("Line", f"{d.owner}: {d.file}")]
        return Section(
            f"{match.first.owner} and {match.second.owner}",
            [Table("Matching lines", header, rows)],
            badge=f"{match.share:.0%}",
            aside=match.first.file,
        )


def _is_mark(character: str) -> bool:
    return character in "()[]{}:,.=<>+-*/"


def _cells(line: tuple[int, str] | None) -> tuple[int | None, str]:
    if line is None:
        return None, ""
    text = line[1].expandtabs(4)[:200]
    code = text.lstrip()
    return line[0], "\N{NO-BREAK SPACE}" * (len(text) - len(code)) + code


def given_code(project: Project) -> list[Document]:
    """Return all the code that students were given."""
    stubs = template_sources(project)
    if len(stubs) < len(project.files):
        raise UserError("The template is needed to tell what was given. Make it: grader template")
    paths = [*project.folder.glob("*.py"), *project.course.root.glob("worlds/**/*.py")]
    given = [*stubs.items(), *((path.name, path.read_bytes()) for path in paths)]
    return [Document("", *file) for file in (*given, *provided_sources(project).items())]
