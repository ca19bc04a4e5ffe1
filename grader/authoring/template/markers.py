"""The marked regions of a reference file, and the stubs that take their place."""

from __future__ import annotations

import ast
import io
import re
import tokenize
from collections.abc import Collection, Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from grader.errors import UserError
from grader.worker.cells import where

BEGIN, END = "# BEGIN SOLUTION", "# END SOLUTION"
Function = ast.FunctionDef | ast.AsyncFunctionDef
Definition = Function | ast.ClassDef


class Region(NamedTuple):
    begin: int  # the line of each marker, counted from 1
    end: int
    indent: str
    function: str  # the dotted name of the function around it, if there is one


def lines_of(source: str) -> list[str]:
    """As Python counts them: `splitlines` would also split at a form feed."""
    return source.split("\n")


def definitions(node: ast.AST, prefix: str = "") -> Iterator[tuple[str, Definition]]:
    """Every function and class by its dotted name, outer ones first."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, Definition):
            yield prefix + child.name, child
            yield from definitions(child, f"{prefix}{child.name}.")
        elif not isinstance(child, ast.expr):
            yield from definitions(child, prefix)


def parse(source: str, name: str) -> ast.Module:
    try:
        return ast.parse(source)
    except (SyntaxError, ValueError) as error:
        line, cause = getattr(error, "lineno", 1), getattr(error, "msg", error)
        raise UserError(f"{where(name, source.encode(), line or 1)}: {cause}.") from None


def _resembles_marker(comment: str) -> bool:
    letters = re.sub(r"[^a-z]", "", comment.lower())
    if re.search(r"(BEGIN|END)\W*SOLUTION", comment):
        return True
    if re.fullmatch(
        r"(begin|start|end|stop)(of)?sol(ution|n)s?|solution(begin|start|end)s?", letters
    ):
        return True
    return any(
        SequenceMatcher(None, letters, marker).ratio() >= 0.85
        for marker in ("beginsolution", "endsolution")
        if abs(len(letters) - len(marker)) < 4
    )


def marker_on(line: str) -> str:
    """nbgrader and otter write three hashes."""
    return re.sub(r"^### ", "# ", line.strip())


def find_regions(source: str, name: str) -> list[Region]:
    tree, lines = parse(source, name), lines_of(source)
    regions, begin = [], 0
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type != tokenize.COMMENT or not _resembles_marker(token.string):
            continue
        number = token.start[0]
        marker, place = marker_on(lines[number - 1]), f"{name}, line {number}"
        if marker not in (BEGIN, END):
            advice = f"Write exactly `{BEGIN}` or `{END}`, alone on its line."
            raise UserError(f"{place}: `{token.string.strip()}` is a mistyped marker. {advice}")
        if marker == BEGIN and begin:
            raise UserError(f"{place}: regions cannot be nested. Close the one from line {begin}.")
        if marker == END and not begin:
            raise UserError(f"{place}: this `{END}` has no `{BEGIN}` before it.")
        if marker == END:
            regions.append(_region(tree, lines, begin, number, name))
        begin = number if marker == BEGIN else 0
    if begin:
        raise UserError(f"{name}, line {begin}: this region is never closed with `{END}`.")
    return regions


def _region(tree: ast.Module, lines: list[str], begin: int, end: int, name: str) -> Region:
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
    for node in statements:
        last = node.end_lineno or node.lineno
        has_body = hasattr(node, "body") or hasattr(node, "cases")
        leaves = begin < node.lineno < end < last
        enters = node.lineno < begin < last and not has_body
        if leaves or enters:
            advice = "A region holds whole statements."
            raise UserError(f"{name}, line {node.lineno}: a marker cuts this statement. {advice}")
    inside = [node for node in statements if begin < node.lineno < end]
    if not inside:
        raise UserError(f"{name}, line {begin}: this region holds no code.")
    first = min(inside, key=lambda node: (node.lineno, node.col_offset))
    if any(node.col_offset < first.col_offset for node in inside):
        raise UserError(
            f"{name}, line {begin}: this region runs on past the block that it starts in."
        )
    around = [
        dotted
        for dotted, node in definitions(tree)
        if isinstance(node, Function) and node.lineno < begin < (node.end_lineno or 0)
    ]
    indent = lines[first.lineno - 1][: first.col_offset]
    return Region(begin, end, indent, around[-1] if around else "")


def _stub(region: Region, unassigned: Collection[str]) -> list[str]:
    is_spare = any(f"{region.function}.".startswith(f"{spare}.") for spare in unassigned)
    remark = "Not assigned in this course." if is_spare else "Your code goes here."
    return [f"{region.indent}# {remark}", f"{region.indent}raise NotImplementedError"]


def stubbed_cell(text: str, python: str, name: str, unassigned: Collection[str]) -> str:
    """A notebook's cell with no solution in it. `python` is `text` without its magics."""
    lines = lines_of(text)
    for region in reversed(find_regions(python, name)):
        # Outside any block, a `raise` would only stop "Run All".
        stub = _stub(region, unassigned)
        lines[region.begin - 1 : region.end] = stub if region.indent else stub[:1]
    return "\n".join(lines)


def stubbed(source: str, name: str, unassigned: Collection[str] = ()) -> str:
    """The source with no solution in it. `unassigned` names functions that need not be written."""
    lines = lines_of(source)
    for region in reversed(find_regions(source, name)):
        start, stop = region.begin - 1, region.end
        if region.function:
            lines[start:stop] = _stub(region, unassigned)
            continue
        # Of the blank lines on its two sides, keep the longer run, and two above a definition.
        above = below = 0
        while start - above > 0 and not lines[start - above - 1].strip():
            above += 1
        while stop + below < len(lines) and not lines[stop + below].strip():
            below += 1
        following = "".join(lines[stop + below : stop + below + 1])
        gap = max(above, below, 2 * following.startswith(("def ", "class ", "@")))
        lines[start - above : stop + below] = [""] * gap if start > above else []
    result = "\n".join(lines).rstrip() + "\n"
    parse(result, f"{name} without its solution regions")
    return result
