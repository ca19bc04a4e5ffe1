"""The files that a project asks for and that are not Python. Their bytes are never changed."""

from __future__ import annotations

from collections.abc import Sequence

from grader.submission.members import MB, Member, UnreadableSubmission
from grader.submission.sources import BACKUP, Spellings

MAX_ATTACHED_BYTES = 100 * MB
MAX_ATTACHED_COPIES = 10


def copies_of(name: str, members: Sequence[Member]) -> list[Member]:
    """In any folder, since an LMS may drop the folders of loose files."""
    pattern = Spellings(name)
    return [member for member in members if pattern.fullmatch(member.name)]


def read_attachments(
    names: Sequence[str], members: Sequence[Member], root: tuple[str, ...], notes: list[str]
) -> dict[str, bytes]:
    """`root` is the folder of the student's code."""
    files = {}
    for name in names:
        others = [other for other in names if other != name]
        free = [
            member
            for member in copies_of(name, members)
            if _lies_at(member, name) or not any(_lies_at(member, other) for other in others)
        ]
        if not (best := _likeliest(name, free, root)):
            notes.append(f"{name} was not handed in.")
            continue
        if len(best) > MAX_ATTACHED_COPIES:
            raise UnreadableSubmission(f"there are over {MAX_ATTACHED_COPIES} copies of {name}.")
        files[name] = best[0].read(MAX_ATTACHED_BYTES)
        if any(member.read(MAX_ATTACHED_BYTES) != files[name] for member in best[1:]):
            paths = " and ".join(member.path for member in best[:4])
            raise UnreadableSubmission(f"there are different copies of {name}: {paths}. Keep one.")
        if best[0].parts != (*root, *name.split("/")):
            notes.append(f"{best[0].path} was read as {name}.")
        if sum(map(len, files.values())) > MAX_ATTACHED_BYTES:
            raise UnreadableSubmission(
                f"{', '.join(files)} exceed the limit of {MAX_ATTACHED_BYTES // MB} MB in all."
            )
    return files


def _lies_at(member: Member, name: str) -> bool:
    return f"/{member.path}".lower().endswith(f"/{name.lower()}")


def _likeliest(name: str, copies: list[Member], root: tuple[str, ...]) -> list[Member]:
    folder = (*root, *name.split("/")[:-1])
    return (
        [member for member in copies if member.parts[:-1] == folder]
        or [member for member in copies if not any(map(BACKUP.fullmatch, member.parts[:-1]))]
        or copies
    )
