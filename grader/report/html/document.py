"""One self-contained page from blocks of text and pictures. Every text in it is escaped."""

from __future__ import annotations

import base64
import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any

from grader.api.pictures import Picture, to_data
from grader.files import SEAL, write_report
from grader.report.html.opening import opening_frame

MAX_TABLE_ROWS = 2000
_ASSETS = Path(__file__).parent / "assets"
_SCRIPTS = [
    f"{name}.js" for name in ("draw", "scene", "theme", "grid", "layout", "diagram", "plot")
]
# Signs, so that a row's meaning does not rest on its colour.
_SIGNS = {"good": "✓", "bad": "✗", "active": "▸"}


@dataclass
class Heading:
    text: str


@dataclass
class Code:
    """Preformatted text."""

    text: str


@dataclass
class Facts:
    """Named values, one to a line."""

    items: Sequence[tuple[str, str]]


@dataclass
class Score:
    earned: float
    possible: float


@dataclass
class Section:
    """Blocks that fold away under a title."""

    title: str
    blocks: Sequence[Block] = ()
    badge: str = ""
    style: str = "plain"
    aside: str = ""
    unfolded: bool = False


Block = str | Heading | Code | Facts | Score | Section | Picture


def page(title: str, blocks: Iterable[Block], *, autoplay: bool = False, live: bool = False) -> str:
    """A whole HTML page that needs no other file. A `str` block is a paragraph.

    A `live` page is the one that `grader play` serves, and may call that server.
    """
    body = _blocks(blocks)
    style = _asset("page.css", "figures.css", *["live.css"] * live)
    script = _asset(*_SCRIPTS, "player.js", *["live.js"] * live)
    policy = (
        f"default-src 'none'; style-src {_hash(style)}; script-src {_hash(script)}; "
        "base-uri 'none'; form-action 'none'" + "; connect-src 'self'" * live
    )
    text = f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>{style}</style>
</head>
<body{' class="autoplay"' if autoplay else ""}>
<main>
<h1>{escape(title)}</h1>
{body}
</main>
{f"<script>{script}</script>" if live or "<figure data-picture" in body else ""}
</body>
</html>
"""
    # Student text can hold lone surrogates, which no file can.
    return text.encode("utf-8", "replace").decode("utf-8")


def write_page(path: Path, text: str) -> None:
    marks = (b'<!doctype html>\n<html lang="en">', b"default-src 'none'; style-src 'sha256-")
    write_report(path, f"{text}<!-- {SEAL} -->\n", *marks)


@cache
def _asset(*names: str) -> str:
    return "\n".join((_ASSETS / name).read_text(encoding="utf-8") for name in names)


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode('utf-8')).digest()).decode()}'"


def _blocks(blocks: Iterable[Block]) -> str:
    parts = []
    for pictures, run in groupby(blocks, key=lambda block: isinstance(block, Picture)):
        group = list(run)
        parts.append(_pictures(group) if pictures else "\n".join(map(_block, group)))
    return "\n".join(parts)


def _pictures(pictures: Sequence[Any]) -> str:
    """Neighbouring tables move to the next line together, so that they can be compared."""
    parts, row = [], list(map(to_data, pictures))
    for tables, run in groupby(row, key=lambda data: data["type"] == "Table"):
        html = "\n".join(_figure(data, opening_frame(data, row)) for data in run)
        parts.append(f'<div class="tables">{html}</div>' if tables else html)
    return f'<div class="pictures">{"".join(parts)}</div>'


def _block(block: Any) -> str:
    if isinstance(block, Heading):
        return f"<h2>{escape(block.text)}</h2>"
    if isinstance(block, Code):
        return f'<pre tabindex="0">\n{escape(block.text)}</pre>'
    if isinstance(block, Facts):
        rows = (f"<dt>{escape(name)}</dt><dd>{escape(text)}</dd>" for name, text in block.items)
        return f"<dl>{''.join(rows)}</dl>"
    if isinstance(block, Score):
        return (
            f'<p class="score"><b>{block.earned:g}</b> / {block.possible:g} '
            f'<progress aria-label="Score" value="{block.earned:g}" max="{block.possible:g}">'
            "</progress></p>"
        )
    if isinstance(block, Section):
        return _section(block)
    return f"<p>{escape(block)}</p>"


def _section(section: Section) -> str:
    badge = f"{_SIGNS.get(section.style, '')} {section.badge}".strip()
    head = (
        f'<span class="badge {escape(section.style)}">{escape(badge)}</span>'
        f'<b>{escape(section.title)}</b><span class="aside">{escape(section.aside)}</span>'
    )
    if not section.blocks:
        return f'<div class="row">{head}</div>'
    return (
        f'<details{" open" if section.unfolded else ""}><summary class="row">{head}</summary>'
        f'<div class="inside">{_blocks(section.blocks)}</div></details>'
    )


def _figure(data: dict[str, Any], opening: int) -> str:
    title = f"<figcaption>{escape(str(data['title']))}</figcaption>"
    caption = f'<p class="note">{escape(str(data["caption"]))}</p>' if data.get("caption") else ""
    if data["type"] == "Table":
        return f"<figure>{title}{_table(data)}{caption}</figure>"
    source = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return (
        f'<figure data-picture data-opening="{opening}">{title}'
        f'<script type="application/json">{source}</script>'
        f"<noscript>Open this file in a browser to see the picture.</noscript>{caption}</figure>"
    )


def _table(data: dict[str, Any]) -> str:
    styles = {
        tuple(place) if isinstance(place, list) else place: style
        for place, style in data.get("styles", ())
    }

    def cell(row: int, column: int, value: object) -> str:
        own = styles.get((row, column))
        style = own or styles.get(row, "")
        sign = _SIGNS.get(style, "") if own or column == 0 else ""
        text = "" if value is None else f"{value:.6g}" if isinstance(value, float) else _text(value)
        classes = f"{style}{' number' if isinstance(value, (int, float)) else ''}".strip()
        return f'<td class="{escape(classes)}">{escape(f"{sign} {text}" if sign else text)}</td>'

    rows = data.get("rows", [])
    numeric = {n for n, value in enumerate(rows[0] if rows else ()) if type(value) in (int, float)}
    head = "".join(
        f'<th scope="col" class="{"number" if n in numeric else ""}">{escape(_text(name))}</th>'
        for n, name in enumerate(data.get("header", []))
    )
    body = "\n".join(
        f"<tr>{''.join(cell(number, column, value) for column, value in enumerate(row))}</tr>"
        for number, row in enumerate(rows[:MAX_TABLE_ROWS])
    )
    more = len(rows) - MAX_TABLE_ROWS
    return (
        f'<div class="scroll" tabindex="0"><table><thead><tr>{head}</tr></thead>'
        f"<tbody>{body}</tbody></table></div>"
        + (f'<p class="note">{more:,} more rows are not shown.</p>' if more > 0 else "")
    )


def _text(value: object) -> str:
    return f"({', '.join(map(_text, value))})" if isinstance(value, list) else str(value)
