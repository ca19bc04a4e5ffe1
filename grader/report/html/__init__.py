"""Self-contained HTML pages: results, animations and class summaries."""

from grader.report.html.document import (
    Block,
    Code,
    Facts,
    Heading,
    Score,
    Section,
    page,
    write_page,
)
from grader.report.html.results import result_page

__all__ = [
    "Block",
    "Code",
    "Facts",
    "Heading",
    "Score",
    "Section",
    "page",
    "result_page",
    "write_page",
]
