"""How each LMS names the files of its bulk download.

A reader files the members that it recognises under `uploads`, and returns the others.
`known` tells whether a text is a student's id, for names that can be split in two ways.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from datetime import datetime
from typing import Any

import yaml

from grader.classroom.lms.model import Sender, Upload
from grader.classroom.times import parse_time
from grader.errors import UserError
from grader.submission.archives import MAX_ARCHIVE_BYTES
from grader.submission.members import MB, Member, UnreadableSubmission

Uploads = dict[str, Upload]
Known = Callable[[str], bool]

_CANVAS_TAIL = re.compile(r"(?P<id>\d+)_(?:(?P<number>\d+)_(?P<file>.+)|(?:text|link)\.html)")
_CANVAS_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<id>anon_[A-Za-z0-9]+)_\d+_(?P<file>.+)")
_CANVAS_REPEAT = re.compile(
    r"-(\d+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.py$|\.gz$)", re.I
)
_MOODLE = re.compile(
    r"(?P<owner>(?P<name>.*?)(?:_(?P<id>\d+))?)_assignsubmission_[a-z]+(?P<bar>_(?P<file>.*))?"
)
_BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) ?- "
    r"(?P<day>(?:(?!- ).)*?\d{4}(?:-\d\d-\d\d)?,?) (?P<hour>\d{1,2})[: .]?(?P<minute>\d\d)"
    r"(?P<half>\s?[AaPp][Mm])?(?: - (?P<file>.+))?"
)
_BLACKBOARD = re.compile(
    r"(?P<head>.+?_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))"
)
_GRADESCOPE_METADATA = ("submission_metadata.yml",)


def canvas(members: list[Member], uploads: Uploads, known: Known) -> list[Member]:
    rest = []
    for member in members:
        text = member.parts[0]
        if match := _CANVAS_ANONYMOUS.fullmatch(text):
            name, late = "", bool(match["late"])
        else:
            # A group may be called team_1, and a file 2026_10_search.py.
            splits = [
                tail
                for bar in re.finditer("_", text)
                if (tail := _CANVAS_TAIL.fullmatch(text, bar.end()))
                and re.fullmatch(r"[^ ,.-]*", text[: bar.start()])
            ]
            if not splits:
                rest.append(member)
                continue
            match = max(splits, key=lambda tail: (len(tail["id"]) > 2, known(tail["id"])))
            head = text[: match.start()]
            name, late = head.removesuffix("LATE_").rstrip("_"), head.endswith("LATE_")
        label = match["id"]
        upload = uploads.setdefault(label, Upload("canvas", label, (Sender(name),)))
        upload.marked_late = late or bool(upload.marked_late)
        file = _CANVAS_REPEAT.sub("", match["file"] or "text.html")
        upload.add(member, (file, *member.parts[1:]))
    return rest


def moodle(members: list[Member], uploads: Uploads, known: Known) -> list[Member]:
    rest = []
    for member in members:
        if not (match := _MOODLE.fullmatch(member.parts[0])):
            rest.append(member)
            continue
        # A team's number may equal a participant's, so the name is part of the key.
        upload = uploads.setdefault(
            match["owner"], Upload("moodle", match["id"] or match["name"], (Sender(match["name"]),))
        )
        ending = "_" if match["file"] else f"{match['bar'] or ''}/"
        upload.feedback_prefix = f"{match['owner']}_assignsubmission_file{ending}"
        upload.add(member, (*filter(None, [match["file"]]), *member.parts[1:]))
    return rest


def brightspace(members: list[Member], uploads: Uploads, known: Known) -> list[Member]:
    rest = []
    for member in members:
        text = member.parts[0]
        # Some sites write underscores for spaces; the file's own name keeps them.
        if not (match := _BRIGHTSPACE.fullmatch(text.replace("_", " "))):
            rest.append(member)
            continue
        label, file = match["id"], text[match.start("file") :] if match["file"] else ""
        first, _, name = match["name"].partition(" - ")
        own_id = text[match.start("name") :][: len(first)]
        has_id = name and (known(own_id) or re.fullmatch(r"\S*\d\S*", first))
        sender = Sender(name, (own_id,)) if has_id else Sender(match["name"])
        upload = uploads.setdefault(label, Upload("brightspace", label, (sender,)))
        stamp = f"{match['day']} {match['hour']}:{match['minute']}{match['half'] or ''}"
        time = None if stamp in upload.attempts else _time(stamp)
        upload.add(member, (*filter(None, [file]), *member.parts[1:]), stamp, time)
    return [member for member in rest if member.path != "index.html"]


def blackboard(members: list[Member], uploads: Uploads, known: Known) -> list[Member]:
    matches = [(member, _BLACKBOARD.fullmatch(member.parts[0])) for member in members]
    found = [(member, match) for member, match in matches if match]
    title = os.path.commonprefix([match["head"] for _, match in found]).rpartition("_")[0]
    senders: dict[str, Sender] = {}
    originals: dict[str, str] = {}
    for member, match in found:
        if not match["file"]:
            _read_receipt(member, match["head"], senders, originals)
    for member, match in found:
        sender = senders.get(match["head"]) or Sender("", (_username(match["head"], title, known),))
        label = sender.aliases[0]
        upload = uploads.setdefault(label, Upload("blackboard", label, (sender,)))
        file = originals.get(member.parts[0], match["file"])
        stamp = "{}-{}-{} {}:{}:{}".format(*match["time"].split("-"))
        time = None if stamp in upload.attempts else _time(stamp)
        upload.add(member, (file, *member.parts[1:]) if file else (), stamp, time)
    return [member for member, match in matches if not match]


def _read_receipt(
    receipt: Member, head: str, senders: dict[str, Sender], originals: dict[str, str]
) -> None:
    try:
        text = receipt.read(MB).decode("utf-8-sig", "replace")
    except UnreadableSubmission:
        return
    match = re.match(r"[^:\n]*: *([^\n]*) \(([^()\n]+)\)", text)
    if match and head.endswith(f"_{match[2]}"):
        senders[head] = Sender(match[1], (match[2],))
    values = re.findall(r"^\t[^:\n]*: ([^\r\n]*)", text, re.MULTILINE)
    for original, stored in zip(values, values[1:]):
        # A student's comment is in the receipt too, and must not rename another's file.
        if stored.startswith(receipt.name.removesuffix(".txt")):
            originals[stored] = re.split(r"[/\\]", original)[-1]


def _username(head: str, title: str, known: Known) -> str:
    """What follows the title that all files share, or more where usernames begin alike too."""
    starts = [bar.end() for bar in re.finditer("_", head) if bar.start() <= len(title)]
    options = [head[start:] for start in starts] or [head.rpartition("_")[2]]
    return next(filter(known, options), options[-1])


def gradescope(members: list[Member], uploads: Uploads, known: Known) -> list[Member]:
    metadata = next((member for member in members if member.parts == _GRADESCOPE_METADATA), None)
    if metadata is None:
        return members
    text = re.sub(rb"(?m)^\.\.\.\r?$", b"", metadata.read(MAX_ARCHIVE_BYTES))
    try:
        # The base loader leaves every value as text, so an id keeps its leading zeros.
        entries = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        for label, entry in entries.items():
            senders = tuple(map(_submitter, entry[":submitters"]))
            uploads[label] = Upload("gradescope", label, senders or (Sender(),))
            uploads[label].add(metadata, (), "", _time(entry.get(":created_at", "")))
    except (yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
        raise UserError(f"{metadata.name} is not as Gradescope writes it: {error}") from error
    rest = []
    for member in members:
        if member.parts[0] in uploads:
            uploads[member.parts[0]].add(member, member.parts[1:])
        elif member is not metadata:
            rest.append(member)
    return rest


def _submitter(entry: dict[str, Any]) -> Sender:
    aliases = (entry.get(key, "") for key in (":sid", ":email"))
    return Sender(entry.get(":name", ""), tuple(a for a in aliases if a not in ("", "~", "null")))


def _time(text: str) -> datetime | None:
    try:
        return parse_time(text)
    except ValueError:
        return None


READERS = (gradescope, moodle, blackboard, brightspace, canvas)
