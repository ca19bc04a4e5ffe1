"""Which functions of a solution a question's code can come to run."""

from __future__ import annotations

import ast
from collections.abc import Mapping

from grader.course.model import Question
from grader.submission.model import Submission

Uses = Mapping[str, set[str]]  # for each `module.name` or `module.Class.method`, those it uses


def parts(question: Question, uses: Uses) -> set[str]:
    """A question's functions; for a whole class, its methods."""
    return {name for name in uses for f in question.functions if f"{name}.".startswith(f"{f}.")}


def reach(start: set[str], uses: Uses, barred: set[str]) -> set[str]:
    reached, waiting = set(start), list(start)
    while waiting:
        new = uses[waiting.pop()] - reached - barred
        reached |= new
        waiting += new
    return reached


def _definitions(code: Submission) -> tuple[dict[str, list[ast.AST]], dict[str, set[str]]]:
    """The code of each name, and which classes and methods belong together."""
    bodies: dict[str, list[ast.AST]] = {}
    members: dict[str, set[str]] = {}
    for file in (file for file in code.files if file.endswith(".py")):
        module = file.removesuffix(".py")
        for node in ast.parse(code.files[file]).body:
            if isinstance(node, ast.ClassDef):
                owner = f"{module}.{node.name}"
                methods = {
                    f"{owner}.{m.name}": m for m in node.body if isinstance(m, ast.FunctionDef)
                }
                bodies[owner] = [*node.bases, *(p for p in node.body if p not in methods.values())]
                bodies |= {name: [method] for name, method in methods.items()}
                members |= {owner: set(methods), **{name: {owner} for name in methods}}
            elif isinstance(node, ast.FunctionDef):
                bodies[f"{module}.{node.name}"] = [node]
            elif name := next((n.id for n in ast.walk(node) if isinstance(n, ast.Name)), ""):
                bodies.setdefault(f"{module}.{name}", []).append(node)
    return bodies, members


def differing(code: Submission, other: Submission) -> set[str]:
    """The names that `other` defines otherwise."""
    ours, theirs = (
        {name: list(map(ast.dump, nodes)) for name, nodes in _definitions(each)[0].items()}
        for each in (code, other)
    )
    return {name for name in ours if ours[name] != theirs.get(name)}


def uses_in(code: Submission) -> Uses:
    """By name alone: a name means this module's definition if it has one, else any other's."""
    bodies, members = _definitions(code)
    uses = {}
    for name, nodes in bodies.items():
        module = name.partition(".")[0]
        words = {getattr(n, "id", getattr(n, "attr", "")) for node in nodes for n in ast.walk(node)}
        local = {word for word in words if f"{module}.{word}" in bodies}
        uses[name] = members.get(name, set()) | {f"{module}.{word}" for word in local}
        uses[name] |= {other for other in bodies if other.partition(".")[2] in words - local}
    return uses
