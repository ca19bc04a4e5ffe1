"""Gradescope's export of submissions. It has no gradebook to import."""

from __future__ import annotations

import re
from typing import Any

import yaml

from grader.classroom.lms.base import Lms
from grader.classroom.lms.model import Known, Sender, Upload, Uploads
from grader.classroom.times import time_or_none
from grader.errors import UserError
from grader.submission.archives import MAX_ARCHIVE_BYTES
from grader.submission.members import Member

_GRADESCOPE_METADATA = ("submission_metadata.yml",)


class Gradescope(Lms):
    name = "gradescope"

    def read_download(self, members: list[Member], uploads: Uploads, known: Known) -> list[Member]:
        metadata = next(
            (member for member in members if member.parts == _GRADESCOPE_METADATA), None
        )
        if metadata is None:
            return members
        text = re.sub(rb"(?m)^\.\.\.\r?$", b"", metadata.read(MAX_ARCHIVE_BYTES))
        try:
            # The base loader leaves every value as text, so an id keeps its leading zeros.
            entries = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
            for label, entry in entries.items():
                senders = tuple(map(_submitter, entry[":submitters"]))
                uploads[label] = Upload("gradescope", label, senders or (Sender(),))
                uploads[label].add(metadata, (), "", time_or_none(entry.get(":created_at", "")))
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
