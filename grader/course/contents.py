"""Files of a course that belong to a project without lying in its folder."""

import re
from collections.abc import Iterable
from pathlib import Path

from grader.course.model import Project


def shared_helpers(project: Project) -> list[Path]:
    """Modules beside the projects, which any check or driver may import."""
    return [path for path in sorted(project.folder.parent.glob("*.py")) if path.stat().st_size]


def imported_helpers(project: Project, sources: Iterable[bytes]) -> list[Path]:
    """The shared helpers that `sources` import, directly or not. The rest may be the staff's."""
    unread = list(sources)
    left, found = shared_helpers(project), []
    while unread:
        imports = re.findall(rb"(?m)^\s*((?:from|import) [^(#\n]*(?:\([^)]*\))?)", unread.pop())
        ours = [line for line in imports if re.search(rb"\btest_cases\b|^from \.", line)]
        names = set(re.findall(r"\w+", b" ".join(ours).decode("utf-8", "replace")))
        found += (used := [path for path in left if path.stem in names])
        left = [path for path in left if path not in used]
        unread += [path.read_bytes() for path in used]
    return found
