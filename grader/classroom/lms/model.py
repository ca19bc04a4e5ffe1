"""What a bulk download holds, whichever LMS made it."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime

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
