"""`grader similar`: close matches in a class run, as a page for a person to judge."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime

from grader.classroom.run.folder import ClassRun, RunFolder
from grader.classroom.similarity.documents import Document, Reader
from grader.classroom.similarity.listings import listing
from grader.classroom.similarity.matches import Match, find_matches
from grader.course.model import Project
from grader.errors import UserError
from grader.report.html import Block, Section, page
from grader.submission.model import provided_sources, reference_submission, template_sources

MAX_FILE_BYTES = 200_000
SHOWN_IN_FULL = 100  # entries
MEMBERS_SHOWN = 40
REFERENCE = "the reference"
_CAUTION = (
    "This is evidence for a person to weigh, and no finding. Two students who follow the same "
    "pseudocode can match closely. No score was changed. Matching lines are tinted."
)


class Comparison:
    def __init__(self, project: Project, folder: RunFolder, run: ClassRun) -> None:
        self._title = f"Similar submissions: {run.title}"
        self._graded = datetime.fromtimestamp(folder.record.stat().st_mtime)
        self.notes: list[str] = []
        files = reference_submission(project).files
        documents = [Document(REFERENCE, n, files[n]) for n in files if n.endswith(".py")]
        documents += self._documents(folder, run)
        entries = defaultdict(list)  # the same people are one entry, however many files they share
        for match in find_matches(Reader(given_code(project)), documents):
            entries[match.owners].append(match)
        self.entries = sorted(entries.values(), key=lambda entry: not _is_cluster(entry[0]))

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
        return ("Alike", "Who", "Where"), [
            (f"{entry[0].share:.0%}", _who(entry[0], named=True), _where(entry))
            for entry in self.entries
        ]

    def page(self) -> str:
        blocks: list[Block] = [f"Of the run that ended on {self._graded:%Y-%m-%d at %H:%M}."]
        blocks += [_CAUTION if self.entries else "No submissions match closely.", *self.notes]
        for number, entry in enumerate(self.entries):
            in_full = number < SHOWN_IN_FULL
            inside = [block for match in entry if in_full for block in _evidence(match)]
            title, badge = _who(entry[0], named=not in_full), f"{entry[0].share:.0%}"
            blocks.append(Section(title, inside, badge=badge, aside=_where(entry)))
        return page(self._title, blocks)


def unfinished_page() -> str:
    return page("Similar submissions", ["The comparison did not finish. Repeat `grader similar`."])


def _names(side: Sequence[Document]) -> list[str]:
    return sorted({file.owner for file in side}, key=lambda name: (name == REFERENCE, name))


def _is_cluster(match: Match) -> bool:
    return len(match.sides) == 1 and len(match.owners) > 2


def _who(match: Match, named: bool) -> str:
    if _is_cluster(match):
        students = [name for name in _names(match.sides[0]) if name != REFERENCE]
        ours = f" with {REFERENCE}" if REFERENCE in match.owners else ""
        return f"{len(students)} share this file{ours}" + named * f": {'; '.join(students)}"
    if len(match.owners) == 2:
        return " and ".join(_names([file for side in match.sides for file in side]))
    return " and ".join(
        f"the {len(_names(side))} who share {side[0].file}" if _names(side)[1:] else side[0].owner
        for side in sorted(match.sides, key=len)
    )


def _where(entry: list[Match]) -> str:
    def place(match: Match) -> str:
        files = ", ".join(sorted({file.file for side in match.sides for file in side}))
        files += " (same flow of values)" if match.is_rewritten else ""
        return files + (f" (rare code in {', '.join(match.functions)})" if match.functions else "")

    return "; ".join(dict.fromkeys(map(place, entry)))


def _evidence(match: Match) -> Iterator[Block]:
    files = [side[0] for side in match.sides] if match.sides[1:] else match.sides[0]
    title = f"{_where([match])}: {match.share:.0%} alike"
    if len(files) == 2:
        for side in (side for side in match.sides if side[1:] and match.sides[1:]):
            yield f"Shown is one of the files of {'; '.join(_names(side))}."
        yield listing(title, files, match.runs)
        return
    yield f"{title}. Nothing here tells who wrote it first."
    for number, file in enumerate(files):
        shown = [listing(file.file, [file], match.runs)] if number < MEMBERS_SHOWN else []
        yield Section(file.owner, shown, badge=f"{number + 1} of {len(files)}", aside=file.file)


def given_code(project: Project) -> list[Document]:
    """Return all the code that students were given."""
    stubs = template_sources(project)
    if len(stubs) < len(project.files):
        raise UserError("The template is needed to tell what was given. Make it: grader template")
    paths = [*project.folder.glob("*.py"), *project.course.root.glob("worlds/**/*.py")]
    given = [*stubs.items(), *((path.name, path.read_bytes()) for path in paths)]
    return [Document("", *file) for file in (*given, *provided_sources(project).items())]
