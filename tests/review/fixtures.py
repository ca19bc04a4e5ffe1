"""A course with each sort of question, and a small class of invented students."""

import io
import json

from PIL import Image, ImageDraw

from tests.classroom.fixtures import LATE, SECRET, case, write_tree, zipped

PROJECT = """\
title: Statistics
files: [stats.py]
questions:
  q1:
    title: Median
    points: 3
    functions: [stats.median]
    defaults: {kind: call}
    rubric:
      - {text: Clear names, points: 1}
      - {text: Dead code, points: -0.5}
  q2:
    title: Why the median
    points: 4
    answer: why.md
    rubric:
      - {text: Names the outlier, points: 3}
      - {text: Gives an example, points: 1}
  q3: {title: Mean, points: 2, functions: [stats.mean], defaults: {kind: call}}
  q4:
    title: Spread
    points: 1
    functions: [stats.spread]
    defaults: {kind: call}
    extra_credit: true
"""
REFERENCE = '''\
def median(values):
    """The middle value, or the mean of the middle two."""
    # BEGIN SOLUTION
    ordered = sorted(values)
    half = len(ordered) // 2
    if len(ordered) % 2:
        return ordered[half]
    return (ordered[half - 1] + ordered[half]) / 2
    # END SOLUTION


def mean(values):
    # BEGIN SOLUTION
    return sum(values) / len(values)
    # END SOLUTION


def spread(values):
    # BEGIN SOLUTION
    return max(values) - min(values)
    # END SOLUTION
'''
RIGHT = "".join(line for line in REFERENCE.splitlines(True) if "SOLUTION" not in line)
FLOORED = RIGHT.replace("sum(values) / len", "sum(values) // len")
MISNAMED = RIGHT.replace("/ len(values)", "/ count")
MISTYPED = RIGHT.replace("/ len(values)", "/ values")
BROKEN = RIGHT.replace("def mean(values):", "def mean(values)")
FAILS_HIDDEN = RIGHT.replace("return sum(values)", "return 0 if values[0] > 99 else sum(values)")
MODEL_ANSWER = "One **outlier** can drag the mean anywhere, while the median barely moves.\n"
ANSWER = """\
# q2: Why the median

The mean adds every value, so **one outlier** pulls it as far as it likes. The median only asks
which value is in the middle, and an outlier is just one more value on its side.

| Salaries | Mean | Median |
|---|---|---|
| 30, 32, 35 | 32.3 | 32 |
| 30, 32, 900 | 320.7 | 32 |

So for skewed data, such as salaries, `median` says more about a typical case.
"""
RUNS = "fetch('/ran');document.title='ran'"
HOSTILE = {
    "why.md": f'<script>{RUNS}</script>\n\n<img src=x onerror="{RUNS}">\n\n[a](javascript:{RUNS})'
    "\n\n![far](/far.png) ![near](plot.svg)\n",
    "plot.svg": f'<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40" onload="{RUNS}">'
    f'<rect width="90" height="40" fill="teal"/><script>{RUNS}</script></svg>',
    "page.html": f"<script>{RUNS}</script>",
    "notes.ipynb": json.dumps(
        {
            "nbformat": 4,
            "nbformat_minor": 4,
            "metadata": {},
            "cells": [
                {"cell_type": "markdown", "metadata": {}, "source": f"<script>{RUNS}</script>"},
                {
                    "cell_type": "code",
                    "metadata": {},
                    "execution_count": 1,
                    "source": "plot()",
                    "outputs": [
                        {"output_type": "display_data", "metadata": {}, "data": data}
                        for data in (
                            {"text/html": f"<script>{RUNS}</script>"},
                            {"image/png": f'"><script>{RUNS}</script>'},
                        )
                    ],
                },
            ],
        }
    ),
}


def drawn(sort):
    picture, file = Image.new("RGB", (600, 200), "white"), io.BytesIO()
    ImageDraw.Draw(picture).text((30, 60), "An outlier moves the mean.", "black", font_size=32)
    picture.save(
        file, sort, **({"save_all": True, "append_images": [picture]} if sort == "PDF" else {})
    )
    return file.getvalue()


ROSTER = """\
id,name,section,group,submitted
ada,Ada Okafor,A,,
ben,Ben Ito,A,,
cy,Cy Novak,B,,2026-03-03 10:00
dee,Dee Haddad,B,owls,
eli,Eli Marsh,B,owls,
fay,Fay Peña,A,,
gus,Gus <b>Lind</b>,A,,
hal,Hal Rao,B,,
ivy,Ivy Chen,A,,
"""
UPLOADS = {
    "ada/stats.py": RIGHT,
    "ada/why.md": ANSWER + "\n![A plot](figures/plot.png)\n",
    "ada/figures/plot.png": drawn("PNG"),
    "ben.zip": zipped({"p/stats.py": FLOORED, "p/why.pdf": drawn("PDF")}),
    "cy/stats.py": FLOORED,
    "cy/why.md": "It is in the middle.\n",
    "owls/stats.py": FAILS_HIDDEN,
    "owls/why.md": ANSWER,
    "fay/stats.py": BROKEN,
    "gus/stats.py": MISNAMED,
    **{f"gus/{name}": content for name, content in HOSTILE.items()},
    "hal/first/stats.py": MISTYPED,
    "hal/final/stats.py": RIGHT,
    "hal/why.md": ANSWER,
    "stranger/stats.py": MISTYPED,
    "stranger/why.md": ANSWER,
}


def make_course(root):
    files = {
        "course.yaml": f"format: 1\ntitle: Tiny\nlate: {json.dumps({'stats': LATE})}\n",
        "reference/stats/stats.py": REFERENCE,
        "reference/stats/why.md": MODEL_ANSWER,
        "reference/stats/README.md": "# Statistics\n\n<!-- questions -->\n",
        "test_cases/stats/project.yaml": PROJECT,
        "test_cases/stats/q1/even.yaml": case([4, 1, 3, 2], 2.5),
        "test_cases/stats/q1/hidden/odd.yaml": case([9, 5, 7], 7),
        "test_cases/stats/q3/pair.yaml": case([3, 4], 3.5),
        "test_cases/stats/q3/hidden/large.yaml": case([SECRET, SECRET], SECRET),
        "test_cases/stats/q4/pair.yaml": case([3, 8], 5),
        "test_cases/stats/q4/hidden/three.yaml": case([2, 9, 5], 7),
    }
    return write_tree(root, files)
