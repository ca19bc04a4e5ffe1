"""Files that were handed in under a name that is not graded, and may hold the work."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from grader.submission.members import MB, Member, UnreadableSubmission, is_archive
from grader.submission.sources import (
    BACKUP,
    Spellings,
    essence,
    module_file,
    names_notebook,
    read_source,
)
from grader.worker.cells import notebook_name

MAX_STRAYS_READ = 20
_DEFINITION = re.compile(rb"\b(?:def|class) +([A-Za-z]\w*)")
_LIVE_DEFINITION = re.compile(rb"(?m)^[ \t]*(?:async +)?(?:def|class) +([A-Za-z]\w*)")
_HANDOUT_FILE = re.compile(r".*\.(md|json|yaml|ini|cfg)|requirements\.txt|onlinetext\.html", re.I)


def stand_in(
    name: str, stub: bytes, others: Sequence[Member], is_alone: bool
) -> tuple[Member, bytes] | None:
    """The one notebook, or export of the notebook `name`, that holds its work; and its source.

    `is_alone` says that the project asks for no other file.
    """
    file = module_file(name)
    twin = Spellings(notebook_name(name) if name == file else file)
    candidates = [m for m in others if names_notebook(m.name) or twin.fullmatch(m.name)]
    if len(candidates) > MAX_STRAYS_READ:
        raise UnreadableSubmission(f"{name} holds no work, and there are too many notebooks.")
    asked = set(_LIVE_DEFINITION.findall(stub))
    found = []
    for member in candidates:
        source = read_source(member, name)
        is_twin = bool(twin.fullmatch(member.name))
        defined = asked.intersection(_LIVE_DEFINITION.findall(source))
        holds = defined if asked else is_alone or is_twin
        if holds and essence(source).split() not in ([], essence(stub).split()):
            is_plain = is_twin or is_alone or 2 * len(defined) > len(asked)
            found.append((member, source, is_plain))
    found = [one for one in found if not any(map(BACKUP.fullmatch, one[0].parts))] or found
    if not found:
        return None
    (member, source, is_plain), *rest = found
    rivals = [other for other, text, _ in rest if essence(text) != essence(source)]
    scripts = [m for m in others if m.name.endswith(".py") and m not in candidates]
    rivals += [m for m in scripts[:MAX_STRAYS_READ] if _may_hold(m, file, stub, is_module=True)]
    if rivals or not is_plain:
        paths = " or ".join(one.path for one in [member, *rivals[:3]])
        raise UnreadableSubmission(
            f"{name} is missing or untouched, and the work may be in {paths}. "
            f"It must be handed in as {name}."
        )
    return member, source


def check_strays(
    others: Sequence[Member], files: Mapping[str, bytes], undone: Mapping[str, bytes]
) -> list[str]:
    """Notes on what is left out. `undone` has the stub of each missing or untouched file."""
    modules = {name.rpartition("/")[2] for name in files}
    words = set(re.findall(rb"\w+", b" ".join(_import_lines(files)))) if undone else set()
    code = [member for member in others if re.search(r"\.(py|ipynb)\b", member.name, re.I)]
    unused = [member for member in code if _stem(member.name).encode("utf-8") not in words]
    for member in unused[:MAX_STRAYS_READ]:
        for name, stub in undone.items():
            if _may_hold(member, name, stub, is_module=member.name in modules):
                state = "is untouched" if name in files else "is missing"
                raise UnreadableSubmission(
                    f"{name} {state}, and the work seems to be in {member.path}. "
                    f"It must be handed in as {name}."
                )
    ignored = [
        member.path
        for member in others
        if f"{_stem(member.name)}.py" not in modules or member.name.endswith(".ipynb")
        if not is_archive(member.name) and not _HANDOUT_FILE.fullmatch(member.name)
    ]
    more = f" and {len(ignored) - 5:,} more" if len(ignored) > 5 else ""
    return [f"Not graded: {', '.join(ignored[:5])}{more}."] if ignored else []


def _import_lines(files: Mapping[str, bytes]) -> list[bytes]:
    return [line for source in files.values() for line in source.splitlines() if b"import " in line]


def _stem(name: str) -> str:
    return re.split(r"\W", name.rpartition("/")[2], maxsplit=1)[0]


def _may_hold(member: Member, name: str, stub: bytes, is_module: bool) -> bool:
    asked = set(_DEFINITION.findall(stub))
    if not asked:
        return not is_module and _stem(member.name).lower() == _stem(name).lower()
    try:
        source = read_source(member, name) if names_notebook(member.name) else member.read(16 * MB)
    except UnreadableSubmission:
        return not is_module
    defined = asked.intersection(_DEFINITION.findall(source))
    return 2 * len(defined) > len(asked) and essence(source).split() != essence(stub).split()
