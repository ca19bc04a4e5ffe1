"""The files that a person marks. They are found as attachments are, and reach no worker."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Mapping, Sequence

from grader.submission.attachments import MAX_ATTACHED_BYTES, read_attachments
from grader.submission.members import MB, Member
from grader.submission.sources import Spellings

_PICTURE = r"(?i)\]\(<?([^:()<>\n]{1,200}?\.(?:png|jpe?g|gif|webp|svg))\b"
_DOCUMENTS = ("md", "txt", "pdf", "docx", "doc", "odt", "rtf", "tex", "html", "png", "jpg", "jpeg")


def read_answers(
    names: Sequence[str], members: Sequence[Member], root: tuple[str, ...], notes: list[str]
) -> dict[str, bytes]:
    answers = read_attachments(names, members, root, notes)
    free = [m for m in members if not any(Spellings(name).fullmatch(m.name) for name in names)]
    for name in [name for name in names if name not in answers]:
        if other := next((m for m in free if is_other_form(m.name, name)), None):
            notes.remove(f"{name} was not handed in.")
            notes.append(f"{other.path} stands in for {name}.")
            stem, ending = name.rpartition(".")[0], other.name.rpartition(".")[2].lower()
            answers[f"{stem}.{ending}"] = other.read(MAX_ATTACHED_BYTES)
    return answers


def is_other_form(file: str, name: str) -> bool:
    """Whether it is the answer `name` in another sort of file, as why.pdf is for why.md."""
    stem, _, own = name.rpartition(".")
    ending = file.rpartition(".")[2].lower()
    if ending not in _DOCUMENTS or ending == own or Spellings(name).fullmatch(file):
        return False
    return bool(Spellings(f"{stem}.{ending}").fullmatch(file))


def pictures_in(answers: Mapping[str, bytes]) -> list[str]:
    """The paths of the pictures that Markdown answers show."""
    return [
        posixpath.normpath(posixpath.join(posixpath.dirname(name), path.replace("%20", " ")))
        for name, content in answers.items()
        if name.endswith(".md")
        for path in re.findall(_PICTURE, content[:MB].decode("utf-8", "replace"))
    ]


def unmarked(
    members: Sequence[Member], names: Sequence[str], answers: Mapping[str, bytes]
) -> list[Member]:
    """Those that a marker is not shown with an answer."""
    shown = {path.rpartition("/")[2] for path in pictures_in(answers)}
    return [
        member
        for member in members
        if member.name not in shown and not any(is_other_form(member.name, n) for n in names)
    ]
