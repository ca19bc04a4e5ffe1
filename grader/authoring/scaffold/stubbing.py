"""Putting solution markers into a file that has none."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterator

from grader.authoring.scaffold.given import source_of
from grader.authoring.template.markers import (
    BEGIN,
    END,
    Definition,
    Function,
    find_regions,
    lines_of,
    parse,
)


def marked(name: str, content: bytes, tested: Collection[str]) -> bytes:
    """A solution with our markers: its own, if it has any."""
    if name.endswith(".ipynb"):
        return _notebook_with_markers(content, name, tested)
    source = _with_our_spelling(source_of(name, content))
    return (source if BEGIN in source else with_markers(source, name, tested)).encode("utf-8")


def asked_in(name: str, content: bytes, stub: bytes | None) -> list[str]:
    """The functions and classes that students write in a marked solution, and its variables."""
    source = source_of(name, content)
    body = parse(source, name).body
    if stub is not None:  # it need not compile: a body may be only a comment
        theirs = re.findall(r"(?m)^(?:async +)?(?:def|class) +(\w+)", source_of(name, stub))
        return [node.name for node in body if isinstance(node, Definition) and node.name in theirs]
    asked = []
    for region in find_regions(source, name):
        inside = (node for node in body if region.begin < node.lineno < region.end)
        asked += [region.function.partition(".")[0]] if region.function else []
        if name.endswith(".ipynb"):
            asked += [n for node in inside if isinstance(node, ast.Assign) for n in _names(node)]
    return list(dict.fromkeys(asked))


def _with_our_spelling(source: str) -> str:
    return re.sub(r"(?m)^([ \t]*)#+ *((BEGIN|END) SOLUTION)[ #]*$", r"\1# \2", source)


def with_markers(source: str, name: str, tested: Collection[str]) -> str:
    """Students get imports, signatures and docstrings. `tested` has the words of the tests.

    Where the tests name nothing that the file defines, it is a script, and all of it is secret.
    """
    tree = parse(source, name)
    body = tree.body[ast.get_docstring(tree) is not None :]
    if not any(defined in tested for node in body for defined in _names(node)):
        spans = [(body[0], body[-1])] if body else []
    else:
        spans = list(_spans(body, tested))
    return _marked(lines_of(source), spans, tested)


def _notebook_with_markers(content: bytes, name: str, tested: Collection[str]) -> bytes:
    """In a notebook, the cells around the tested definitions are the assignment's text."""
    from grader.submission.magics import plain_python
    from grader.submission.notebooks import notebook_bytes, read_notebook

    notebook = read_notebook(content, name)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    answers = [cell for cell in cells if cell.metadata.get("nbgrader", {}).get("solution")]
    for cell in cells:
        cell.source = _with_our_spelling(cell.source)
    has_marks = answers or any(BEGIN in cell.source for cell in cells)
    for cell in (cell for cell in (answers if has_marks else cells) if BEGIN not in cell.source):
        body = parse(plain_python(cell.source, name), name).body
        wanted = [node for node in body if not set(_names(node)).isdisjoint(tested)]
        if has_marks:  # all of the cell is secret; the template empties one without markers
            spans = list(_spans(body, tested)) if wanted else []
        else:
            spans = [span for node in body for span in _bodies(node)]
            spans += [(node, node) for node in wanted if isinstance(node, ast.Assign)]
        spans.sort(key=lambda span: span[0].lineno)
        cell.source = _marked(lines_of(cell.source), spans, tested)
    return notebook_bytes(notebook.cells, notebook.metadata)


def _marked(
    lines: list[str], spans: list[tuple[ast.stmt, ast.stmt]], tested: Collection[str]
) -> str:
    for first, last in reversed(spans):
        start = _first_line(first) - 1
        head = lines[start].encode("utf-8")[: first.col_offset].decode("utf-8")
        indent, opening = head, []
        if head.strip():  # as in `def double(x): return 2 * x`
            indent = head[: len(head) - len(head.lstrip())] + "    "
            opening, lines[start] = [head.rstrip()], indent + lines[start][len(head) :]
        if first is last and not indent and not isinstance(first, Function | ast.ClassDef):
            opening += [
                f"{n} = None  # Your value goes here."
                for n in _names(first)
                if n in tested and isinstance(first, ast.Assign | ast.AnnAssign)
            ]
        end = last.end_lineno or last.lineno
        lines[start:end] = [*opening, indent + BEGIN, *lines[start:end], indent + END]
    return "\n".join(lines)


def _spans(body: list[ast.stmt], tested: Collection[str]) -> Iterator[tuple[ast.stmt, ast.stmt]]:
    shown = [
        n
        for n in body
        if isinstance(n, Function | ast.ClassDef) and (n.name[0] != "_" or n.name in tested)
    ]
    needed = {word for node in shown for word in _words_outside_bodies(node)}
    for node in reversed(body):  # what a signature needs may need more
        if node not in shown and needed.intersection(_names(node)):
            needed.update(_words_outside_bodies(node))
    lines_taken = 0
    for node in body:
        if node in shown:
            yield from _bodies(node)
        elif _only_starts(node, {each.name for each in shown}):
            continue
        elif not isinstance(node, ast.Import | ast.ImportFrom) and needed.isdisjoint(_names(node)):
            if node.lineno > lines_taken and not node.col_offset:
                yield node, node
            lines_taken = node.end_lineno or 0


def _only_starts(node: ast.stmt, shown: set[str]) -> bool:
    """A `__main__` block that just calls what students write. Without it, nothing would run."""
    if not isinstance(node, ast.If) or ast.unparse(node.test) != "__name__ == '__main__'":
        return False
    known = {*shown, "sys", "exit", *(name for line in node.body for name in _names(line))}
    simple = ast.Expr | ast.Assign | ast.Call | ast.Attribute | ast.expr_context
    return all(
        part.id in known if isinstance(part, ast.Name) else isinstance(part, simple)
        for line in (*node.body, *node.orelse)
        for part in ast.walk(line)
    )


def _bodies(node: ast.stmt) -> Iterator[tuple[ast.stmt, ast.stmt]]:
    if isinstance(node, ast.ClassDef):
        for member in node.body:
            yield from _bodies(member)
    elif isinstance(node, Function) and (code := node.body[ast.get_docstring(node) is not None :]):
        yield code[0], code[-1]


def _first_line(node: ast.stmt) -> int:
    return min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))


def _names(node: ast.stmt) -> list[str]:
    if isinstance(node, Function | ast.ClassDef):
        return [node.name]
    if isinstance(node, ast.Assign | ast.AnnAssign):
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        stored = (part for target in targets for part in ast.walk(target))
        return [
            part.id
            for part in stored
            if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)
        ]
    return []


def _words_outside_bodies(node: ast.AST) -> Iterator[str]:
    """The names that must exist for a definition to be made."""
    if isinstance(node, ast.Name):
        yield node.id
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, Function) and child in node.body):
            yield from _words_outside_bodies(child)
