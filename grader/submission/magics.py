"""IPython's syntax as plain Python, line for line. A stranger's code is not compiled here."""

from __future__ import annotations

import re
import textwrap

_RUNS_ITS_BODY = ("time", "capture", "prun")
_TIMED = re.compile(r"^(\s*(?:[\w.,]+(?: [\w.,]+)* ?= ?)?)%time +")
_MAGIC = re.compile(r"\s*(?:[%!?]|[\w.*]+\?\??\s*$|(?:pip3?|conda) install )")
_ASSIGNED = re.compile(r"(\s*[\w.,]+(?: [\w.,]+)*) *= *[%!]")
_TOKEN = re.compile(r"""\\.?|\"\"\"|'''|["'#()\[\]{}]""")


def plain_python(cell: str, file: str) -> str:
    """`file` is the module that the notebook stands for, which a cell may write."""
    lines = cell.split("\n")
    first = next((n for n, line in enumerate(lines) if line.strip()), 0)
    if lines[first].lstrip().startswith("%%"):
        magic, *arguments = lines[first].strip()[2:].split() or [""]
        if magic not in _RUNS_ITS_BODY and (magic, arguments[-1:]) != ("writefile", [file]):
            return "\n".join(f"# {line}" for line in lines)
        lines[first] = f"# {lines[first]}"
    elif lines[first][:1].isspace():
        lines = textwrap.dedent(cell).split("\n")
    depth, quote, continued, in_magic = 0, "", False, False
    for number, line in enumerate(lines):
        if in_magic:
            lines[number] = f"# {line}"
        elif not (depth or quote or continued):
            line = lines[number] = _TIMED.sub(r"\1", line)
            if in_magic := bool(_MAGIC.match(line)):
                lines[number] = f"{line.removesuffix(line.lstrip())}pass  # {line.lstrip()}"
            elif assigned := _ASSIGNED.match(line):
                lines[number], in_magic = f"{assigned[1]} = None  # {line.lstrip()}", True
        if in_magic:
            in_magic = line.endswith("\\")
        else:
            depth, quote, continued = _after(line, depth, quote)
    return "\n".join(lines)


def _after(line: str, depth: int, quote: str) -> tuple[int, str, bool]:
    """The brackets and the string still open, in which a line may well start with % or !=."""
    token = ""
    for token in _TOKEN.findall(line):
        if quote:
            quote = "" if token.startswith(quote) else quote
        elif token == "#":
            break
        elif token[0] in "\"'":
            quote = token
        else:
            depth = max(0, depth + (token in "([{") - (token in ")]}"))
    continued = token == "\\"
    return depth, quote if len(quote) == 3 or continued else "", continued
