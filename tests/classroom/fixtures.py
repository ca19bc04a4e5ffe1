"""A tiny course, a class of invented students, and their files as each LMS would give them."""

import csv
import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]

RIGHT = "def double(x):\n    return 2 * x\n\n\ndef total(xs):\n    return sum(xs)\n"
HALF = RIGHT.replace("sum(xs)", "len(xs)")  # q1 only: 2 of 5
OTHER_HALF = RIGHT.replace("2 * x", "x + 1")  # q2 only: 3 of 5
SECRET = 987_654

PROJECT = """\
title: Sums
files: [sums.py]
limits: {seconds: 2}
questions:
  q1: {title: Double, points: 2, functions: [sums.double], defaults: {kind: call}}
  q2: {title: Total, points: 3, functions: [sums.total], defaults: {kind: call}}
"""
REFERENCE = """\
def double(x):
    # BEGIN SOLUTION
    return 2 * x
    # END SOLUTION


def total(xs):
    # BEGIN SOLUTION
    return sum(xs)
    # END SOLUTION
"""


def case(argument, returns):
    return f"input: {{args: [{argument}]}}\nexpected: {{returns: {returns}}}\n"


def write_tree(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
    return root


def make_course(root, late=None):
    policy = f"late: {json.dumps({'sums': late})}\n" if late else ""
    files = {
        "course.yaml": f"format: 1\ntitle: Tiny\ndefault_project: sums\n{policy}",
        "reference/sums/sums.py": REFERENCE,
        "reference/sums/README.md": "# Sums\n",
        "test_cases/sums/project.yaml": PROJECT,
        "test_cases/sums/q1/small.yaml": case(2, 4),
        "test_cases/sums/q1/hidden/large.yaml": case(SECRET, 2 * SECRET),
        "test_cases/sums/q2/pair.yaml": case([3, 4], 7),
    }
    return write_tree(root, files)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return buffer.getvalue()


def start(course, *arguments, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "grader", *map(str, arguments)],
        cwd=course,
        env=os.environ | {"PYTHONPATH": str(REPOSITORY)} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


def grader(course, *arguments, status=0, **environment):
    with start(course, *arguments, **environment) as process:
        try:
            output = process.communicate(timeout=240)[0]
        finally:
            process.kill()
    assert status in (None, process.returncode), output
    assert "Traceback" not in output, output
    return output


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def scores(run):
    """Each student's score, or their status where they have none."""
    return {row["id"]: row["score"] or row["status"] for row in read_csv(run / "grades.csv")}


def run_class(root, uploads, roster=None, late=None):
    if not (root / "course").exists():
        make_course(root / "course", late)
    write_tree(root, {"download.zip": zipped(uploads), "roster.csv": roster or ""})
    listed = ["--roster", root / "roster.csv"] if roster else []
    arguments = [root / "download.zip", *listed, "-o", root / "run", "--jobs", 1]
    grader(root / "course", "class", *arguments, "-p", "sums", status=None)
    return scores(root / "run")


# Two namesakes, a late student with accents and a long surname, and one who handed nothing in.
ROSTERS = {
    "canvas": """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (801),Sums (802),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,4.00,10.00,(read only)
"Lee, Sam",501,0071,slee,A,3.50,,87.50
"Lee, Sam",502,0072,slee2,A,EX,,
"de la Peña, Zoë",503,0073,z_pena,B,4.00,,100.00
"Abara, Ngozi",504,0074,nabara,B,,,
"Student, Test",599,,0c1d,A,,,
""".encode(),
    "moodle": """\
Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 901","Sam Lee",slee@example.edu,"Submitted for grading",,10.00,Yes,\
"Monday, 2 March 2026, 5:00 PM",-,"See me."
"Participant 902","Sam Lee",slee2@example.edu,"Submitted for grading",,10.00,Yes,\
"Monday, 2 March 2026, 11:59 PM",-,
"Participant 903","Zoë de la Peña",z_pena@example.edu,"Submitted for grading - 1 day late",,10.00,\
Yes,"Wednesday, 4 March 2026, 8:05 AM",-,
"Participant 904","Ngozi Abara",nabara@example.edu,"No submission",,10.00,Yes,-,-,
""".encode("utf-8-sig"),
    "brightspace": """\
OrgDefinedId,Username,Last Name,First Name,Quiz Points Grade <Numeric MaxPoints:4>,\
Sums Points Grade <Numeric MaxPoints:10 Weight:20>,End-of-Line Indicator\r
#0071,#slee,Lee,Sam,3.5,,#\r
#0072,#slee2,Lee,Sam,,,#\r
#0073,#z_pena,de la Peña,Zoë,4,,#\r
#0074,#nabara,Abara,Ngozi,,,#\r
""".encode("utf-8-sig"),
    "blackboard": """\
"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Total [Total Pts: up to 14 Score] |70"\t\
"Quiz [Total Pts: 4 Score] |71"\t"Sums [Total Pts: 10 Score] |72"
"Lee"\t"Sam"\t"slee"\t"0071"\t"3.50"\t"3.50"\t"Needs Grading"
"Lee"\t"Sam"\t"slee2"\t"0072"\t""\t""\t"Needs Grading"
"de la Peña"\t"Zoë"\t"z_pena"\t"0073"\t"4.00"\t"4.00"\t"Needs Grading"
"Abara"\t"Ngozi"\t"nabara"\t"0074"\t""\t""\t""
""".encode("utf-16"),
    "csv": """\
id,name,username
0071,Sam Lee,slee
0072,Sam Lee,slee2
0073,Zoë de la Peña,z_pena
0074,Ngozi Abara,nabara
""".encode(),
}

GRADESCOPE_METADATA = """\
---
submission_11:
  :submitters:
  - {':name': Sam Lee, ':sid': '0071', ':email': slee@example.edu}
  :created_at: 2026-03-02 22:00:00.255550000 Z
  :history: []
...
submission_12:
  :submitters:
  - :name: Sam Lee
    :sid: 0072
    :email: slee2@example.edu
  :created_at: 2026-03-03 04:59:30.000000000 Z
submission_13:
  :submitters:
  - :name: Zoe Pena
    :sid: '0073'
    :email:
  :created_at: 2026-03-04 13:05:00.000000000 Z
"""

# In each, the first Sam Lee earns 5, the second 2 and Zoë 3.
DOWNLOADS = {
    "canvas": {
        "leesam_501_7001_sums-1.py": "from helper import *\n",
        "leesam_501_7002_helper-0a1b2c3d-0000-4000-8000-0123456789ab.py": RIGHT,
        "leesam_502_7003_work.zip": zipped({"p/sums.py": HALF}),
        "delapeñazoë_LATE_503_7004_sums.py": OTHER_HALF,
    },
    "moodle": {
        "Sam Lee_901_assignsubmission_file/sums.py": RIGHT,
        "Sam Lee_901_assignsubmission_onlinetext/onlinetext.html": "Done!",
        "Sam Lee_902_assignsubmission_file_/sums.py": HALF,
        "Zoë de la Peña_903_assignsubmission_file_sums.py": OTHER_HALF,
    },
    "brightspace": {
        "3001-88 - Sam Lee - Mar 2, 2026 956 AM/sums.py": HALF,
        "3001-88 - Sam Lee - Mar 2, 2026 500 PM/sums.py": RIGHT,
        "3002-88 - Lee Sam - 2 March 2026 1159 PM - sums.py": HALF,
        "3003-88 - Zoë de la Peña - Mar 4, 2026 8:05 AM/sums.py": OTHER_HALF,
        "index.html": "",
    },
    "blackboard": {
        "Sums_1_slee_attempt_2026-03-02-09-56-00_sums.py": HALF,
        "Sums_1_slee_attempt_2026-03-02-17-00-00_sums.py": RIGHT,
        "Sums_1_slee_attempt_2026-03-05-17-00-00.txt": "Name: Sam Lee (slee)\nNo files.\n",
        "Sums_1_slee2_attempt_2026-03-02-23-59-30_s1.py": HALF,
        "Sums_1_slee2_attempt_2026-03-02-23-59-30.txt": (
            "Name: Sam Lee (slee2)\r\nFiles:\r\n\tOriginal filename: sums.py\r\n"
            "\tFilename: Sums_1_slee2_attempt_2026-03-02-23-59-30_s1.py\r\n"
        ),
        "Sums_1_z_pena_attempt_2026-03-04-08-05-00_sums.py": OTHER_HALF,
    },
    "gradescope": {
        "assignment_5_export/submission_metadata.yml": GRADESCOPE_METADATA,
        "assignment_5_export/submission_11/sums.py": RIGHT,
        "assignment_5_export/submission_12/sums.py": HALF,
        "assignment_5_export/submission_13/sums.py": OTHER_HALF,
    },
    "plain": {
        "class/71/p1/sums.py": RIGHT,
        "class/SLEE2.zip": zipped({"sums.py": HALF}),
        "class/z_pena_sums.py": OTHER_HALF,
        "class/README.txt": "",
    },
}
LATE = {"due": "2026-03-02 23:59", "zone": "America/New_York", "percent_per_day": 10}
