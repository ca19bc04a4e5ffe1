"""The parts of summary.html that lead to students' pages. Every text in them is escaped."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from urllib.parse import quote

from grader.classroom.gradebook.grades import Grade
from grader.classroom.gradebook.mistakes import Tally
from grader.classroom.run.folder import GRADED, NO_SUBMISSION, ClassRun
from grader.classroom.tables import figure

MOST_MISTAKES = 15


def mistakes_html(tally: Tally, grades: Sequence[Grade]) -> str:
    by_id = {grade.row.id: grade for grade in grades}
    parts = [
        f'<details><summary class="row"><span class="badge bad">{len(ids)}</span>'
        f'<b>{escape(mistake.name)}</b><span class="aside">{escape(", ".join(mistake.questions))}'
        f'</span></summary><div class="inside"><p>{escape(mistake.example)}</p>'
        f"<p>{' · '.join(_link(by_id[id]) for id in ids)}</p></div></details>"
        for mistake, ids in tally.commonest()[:MOST_MISTAKES]
    ]
    return "\n".join(["<h2>Commonest mistakes</h2>", *parts]) if parts else ""


def students_html(run: ClassRun, grades: Sequence[Grade]) -> str:
    has_sections = any(grade.row.section for grade in grades)
    texts = ["Student", "Id", *["Section"] * has_sections, "Status"]
    head = "".join(f'<th scope="col">{name}</th>' for name in texts) + "".join(
        f'<th scope="col" class="number">{escape(name)}</th>' for name in (*run.points, "Score")
    )
    rows = []
    for grade in grades:
        words = [grade.row.id, *[grade.row.section] * has_sections, grade.status]
        scores = [*map(grade.known, run.points), grade.score if grade.status == GRADED else None]
        cells = [f"<td>{text}</td>" for text in (_link(grade), *map(escape, words))]
        cells += [f'<td class="number">{"" if s is None else figure(s)}</td>' for s in scores]
        rows.append(f"<tr>{''.join(cells)}</tr>\n")
    return (
        f'<h2>Students</h2>\n<figure><div class="scroll" tabindex="0"><table><thead><tr>{head}'
        f"</tr></thead><tbody>{''.join(rows)}</tbody></table></div></figure>\n"
    )


def _link(grade: Grade) -> str:
    name = escape(grade.row.name or grade.row.id)
    if grade.status == NO_SUBMISSION:
        return name
    return f'<a href="feedback/{quote(grade.row.key)}.html">{name}</a>'
