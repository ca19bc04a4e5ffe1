"""GitHub Classroom names each folder ASSIGNMENT-USERNAME, and both parts may hold hyphens."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence

from grader.classroom.lms.model import Student


def github_owners(labels: Sequence[str], students: Sequence[Student]) -> dict[str, list[Student]]:
    """The assignment's name is the beginning that leaves the most usernames."""
    users = defaultdict(list)
    for student in students:
        if student.github:
            users[student.github.casefold()].append(student)
    names = {label: label.casefold() for label in labels}
    starts = [
        (name[:cut], name[cut:])
        for name in names.values()
        for cut in (0, *(at + 1 for at, letter in enumerate(name) if letter == "-"))
    ]
    shared = Counter(start for start, _ in starts)
    votes = Counter(start for start, rest in starts if rest in users)
    if not votes:
        return {}
    prefix = max(votes, key=lambda start: (votes[start], -len(start)))
    # Else the stranger in search-ana-kim would be taken for kim.
    if any(
        start and prefix.startswith(start) and n >= 2 * shared[prefix]
        for start, n in shared.items()
    ):
        return {}
    return {
        label: users.get(name.removeprefix(prefix), [])
        for label, name in names.items()
        if name.startswith(prefix)
    }
