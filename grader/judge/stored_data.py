"""A question's `most_constants`. No test can tell a pasted model from work, but a person can."""

from __future__ import annotations

import re
from collections.abc import Mapping

from grader.course.model import Project, Question

_NUMBER = re.compile(rb"\d+(?:\.\d*)?")
_LONG_WORD = re.compile(rb"\S{60,}")
# A ruled line in a comment is long too, but has few different characters.
_LEAST_VARIETY = 24


def stored_data(project: Project, question: Question, files: Mapping[str, bytes]) -> str:
    """Why a person should read the question's files and the student's helpers, if they should."""
    own = {f"{function.partition('.')[0]}.py" for function in question.functions}
    counts = {
        name: _constants(text)
        for name, text in files.items()
        if name.endswith(".py") and (name in own or name not in project.files)
    }
    if sum(counts.values()) <= question.most_constants:
        return ""
    name = max(counts, key=counts.__getitem__)
    return f"{name} holds about {counts[name]:,} constants, which may be a stored answer or model"


def _constants(text: bytes) -> int:
    """Numbers, and what encoded text could hold."""
    words = (word for word in _LONG_WORD.findall(text) if len(set(word)) >= _LEAST_VARIETY)
    digits = sum(1 + len(number) // 20 for number in _NUMBER.findall(text))
    return digits + sum(len(word) // 4 for word in words)
