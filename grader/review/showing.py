"""A stranger's file as parts of a page. Nothing in it is passed on as markup of its own."""

from __future__ import annotations

import codecs
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers.python import PythonLexer

from grader.submission.members import UnreadableSubmission
from grader.submission.sources import names_notebook

MAX_CHARACTERS = 300_000
MAX_LINES = 5000
MAX_CELLS = 500
IMAGES = {
    "png": "png",
    "jpg": "jpeg",
    "jpeg": "jpeg",
    "gif": "gif",
    "webp": "webp",
    "svg": "svg+xml",
}
_CUT = "The rest is too long to show. Download the file to read it."
_HEADING = re.compile(r"(?m)^(#{1,6}) +(.*)")
_FORMULA = re.compile(
    r"\$\$[^$]{1,2000}\$\$|\$(?!\s)[^$\n]{1,500}(?<!\s)\$|(?<=[^\W_]|\))\*(?=[^\W_]|\()"
)

# The address of the picture that a path means, or nothing.
Pictures = Callable[[str], str]


class Part(NamedTuple):
    sort: str  # prose, lines, code, output, image, file (the file as an image), pdf or notice
    content: Any = ""


def ending(name: str) -> str:
    return name.rpartition(".")[2].lower()


def text_of(content: bytes) -> str | None:
    """None for a file that is not text."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = content[: 4 * MAX_CHARACTERS].decode("utf-16", "replace")
    elif b"\0" in content[:8000]:
        return None
    else:
        text = content[: 4 * MAX_CHARACTERS].decode("utf-8-sig", "replace")
    return re.sub(r"\r\n?", "\n", text)


def parts_of(
    name: str, content: bytes, pictures: Pictures, question: str = "", as_source: bool = False
) -> list[Part]:
    """Of a notebook, only the cells that answer `question`, where they can be told."""
    if b"%PDF-" in content[:1024] and (ending(name) == "pdf" or content.startswith(b"%PDF-")):
        return [Part("pdf")]
    if ending(name) in IMAGES and not as_source:
        return [Part("file")]
    if names_notebook(name) and not as_source:
        try:
            return list(_notebook(name, content, pictures, question))
        except UnreadableSubmission as error:
            return [Part("notice", str(error))]
    if (text := text_of(content)) is None:
        return [Part("notice", "This kind of file cannot be shown here. Download it to read it.")]
    if not text.strip():
        return [Part("notice", "This file is empty.")]
    cut = [Part("notice", _CUT)] * (len(text) > MAX_CHARACTERS or text.count("\n") > MAX_LINES)
    text = "\n".join(text[:MAX_CHARACTERS].removesuffix("\n").split("\n")[: MAX_LINES + 1])
    if ending(name) in ("md", "markdown") and not as_source:
        return [Part("prose", markdown(text, pictures)), *cut]
    return [Part("lines", lines_of(text, ending(name) == "py")), *cut]


@lru_cache(maxsize=32)
def lines_of(text: str, is_python: bool) -> list[Markup]:
    if not is_python:
        return list(map(escape, text.split("\n")))
    html = highlight(text, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True))
    return list(map(Markup, html.removesuffix("\n").split("\n")))


def markdown(text: str, pictures: Pictures) -> Markup:
    html = _MARKDOWN.render(text[:MAX_CHARACTERS], {"pictures": pictures})
    return Markup(html)


def _image(renderer: Any, tokens: Any, at: int, options: Any, env: Any) -> str:
    """Only a picture that was handed in: fetching another would tell its host who is reading."""
    token = tokens[at]
    path = unquote(token.attrs["src"])
    address = path if path.startswith("data:image/") else env["pictures"](path)
    if not address:
        return str(Markup("<em>[A picture that was not handed in: {}]</em>").format(path[:200]))
    return str(Markup('<img src="{}" alt="{}">').format(address, token.content))


def _link(renderer: Any, tokens: Any, at: int, options: Any, env: Any) -> str:
    address = tokens[at].attrs["href"]
    if not re.match(r"https?://", address):
        return "<a>"
    return str(Markup('<a href="{}" target="_blank" rel="noreferrer noopener">').format(address))


def _formula(state: Any, silent: bool) -> bool:
    """Keeps LaTeX and products as they were typed. Markdown would show 2*3*4 as 234."""
    if not (match := _FORMULA.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("text" if match[0] == "*" else "code_inline", "code", 0).content = match[0]
    state.pos = match.end()
    return True


_MARKDOWN = MarkdownIt("js-default", {"html": False, "maxNesting": 20})
_MARKDOWN.inline.ruler.before("escape", "formula", _formula)
_MARKDOWN.add_render_rule("image", _image)
_MARKDOWN.add_render_rule("link_open", _link)


def _notebook(name: str, content: bytes, pictures: Pictures, question: str) -> Iterator[Part]:
    from grader.submission.notebooks import read_notebook

    cells = read_notebook(content, name).cells
    if question and (own := _cells_of(question, cells)):
        yield Part("notice", f"{len(own)} of {len(cells)} cells. Open the file for the rest.")
        cells = own
    room = MAX_CHARACTERS
    for number, cell in enumerate(cells):
        if (room := room - len(cell.source)) < 0 or number >= MAX_CELLS:
            yield Part("notice", _CUT)
            return
        if cell.cell_type == "markdown":
            yield Part("prose", markdown(cell.source, _attached(cell, pictures)))
        else:
            yield Part("code", Markup("\n").join(lines_of(cell.source, True)))
            outputs = cell.get("outputs")
            yield from map(_output, outputs[:20] if isinstance(outputs, list) else ())


def _cells_of(question: str, cells: list[Any]) -> list[Any]:
    """Those tagged with the question's id; or else the section whose heading names it."""
    if tagged := [cell for cell in cells if question in cell.metadata.get("tags", ())]:
        return tagged
    own, depth = [], 0
    for cell in cells:
        belongs = False
        headings = _HEADING.findall(cell.source) if cell.cell_type == "markdown" else []
        if depth and not (headings and cell.source.lstrip().startswith("#")):
            belongs = True
        for marks, title in headings:
            if re.search(rf"(?i)\b{question}\b", title):
                depth = len(marks)
            elif len(marks) <= depth:
                depth = 0
            belongs |= bool(depth)
        own += [cell] * belongs
    return own


def _attached(cell: Any, pictures: Pictures) -> Pictures:
    attached = cell.get("attachments")
    found = attached if isinstance(attached, Mapping) else {}
    return lambda path: _embedded(found.get(path.removeprefix("attachment:"))) or pictures(path)


def _embedded(data: Any) -> str:
    for sort in ("image/png", "image/jpeg", "image/gif") if isinstance(data, Mapping) else ():
        if isinstance(data.get(sort), str):
            return f"data:{sort};base64,{''.join(data[sort].split())}"
    return ""


def _output(output: Any) -> Part:
    output = output if isinstance(output, Mapping) else {}
    data = output.get("data") if isinstance(output.get("data"), Mapping) else {}
    if address := _embedded(data):
        return Part("image", address)
    if "ename" in output:
        return Part("output", f"{output['ename']}: {output.get('evalue')}"[:5000])
    if text := output.get("text") or data.get("text/plain"):
        return Part("output", str(text)[:5000])
    return Part("notice", "An output that is not shown, such as HTML or a script.")
