"""What a bulk download and a gradebook hold, whichever LMS made them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal

from grader.classroom.tables import Line, Table
from grader.submission.members import Member


@dataclass(frozen=True)
class Sender:
    """What a download says of who handed something in."""

    name: str = ""
    aliases: tuple[str, ...] = ()


@dataclass
class Attempt:
    time: datetime | None = None
    members: list[Member] = field(default_factory=list)


@dataclass
class Upload:
    """All that one student or group handed in. `label` is what the download calls them."""

    lms: str
    label: str
    senders: tuple[Sender, ...]
    attempts: dict[str, Attempt] = field(default_factory=dict)
    marked_late: bool | None = None
    # How Moodle expects the path of a feedback file to begin.
    feedback_prefix: str = ""

    @property
    def name(self) -> str:
        return ", ".join(sender.name for sender in self.senders if sender.name)

    def add(
        self,
        member: Member,
        parts: tuple[str, ...],
        attempt: str = "",
        time: datetime | None = None,
    ) -> None:
        members = self.attempts.setdefault(attempt, Attempt(time)).members
        if parts:
            members.append(Member(parts, member.fetch))


@dataclass(frozen=True)
class Download:
    lms: str
    uploads: tuple[Upload, ...]
    ignored: tuple[str, ...] = ()


Uploads = dict[str, Upload]
# Whether a text is a student's id, for names that can be split in two ways.
Known = Callable[[str], bool]


@dataclass(frozen=True)
class Student:
    id: str
    name: str = ""
    aliases: tuple[str, ...] = ()
    group: str = ""
    submitted: str = ""
    status: str = ""
    due: str = ""
    line: Line = Line("", ())
    section: str = ""
    github: str = ""


@dataclass(frozen=True)
class Item:
    """An assignment's column in a gradebook."""

    index: int
    header: str
    title: str
    id: str
    points: Decimal | None


@dataclass(frozen=True)
class Roster:
    lms: str
    table: Table
    students: tuple[Student, ...]
    items: tuple[Item, ...] = ()


@dataclass(frozen=True)
class Cell:
    """A student's cell in the gradebook, as it stands now."""

    student: Student
    current: Decimal | str | None = None
    # Why nothing may be written there, whatever the options.
    closed: str = ""
    has_submitted: bool = False


Scores = Sequence[tuple[Student, Decimal]]
