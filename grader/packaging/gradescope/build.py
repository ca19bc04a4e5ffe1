"""Builds the zip that Gradescope turns into an autograder. It holds no solution."""

from __future__ import annotations

import json

from grader.course.model import Project
from grader.packaging.handout import handout_version
from grader.packaging.rehearsal import require_rehearsal
from grader.packaging.requirements import autograder_requirements, versions_file
from grader.packaging.staff_files import autograder_files
from grader.report.gradescope import ungraded_json
from grader.zipping import zipped

FORMAT = 1
OVERHEAD_MB = 256  # the judge, the fork server and a worker's stack

# Gradescope copies these scripts out of source/, so they look for it both beside and above.
_START = """\
#!/usr/bin/env bash
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")
cd "$root/source" || exit 1
"""
_SETUP = """\
set -euo pipefail

# The system's python3 is left as it is, since Gradescope's harness runs on it.
if ! python3 -c 'import ctypes, ensurepip; ctypes.CDLL("libseccomp.so.2")' 2>/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y python3-venv libseccomp2
fi
python3 -c 'import sys; sys.version_info >= (3, 10) or sys.exit("Choose Ubuntu 22.04 or later.")'
python3 -m venv .venv
.venv/bin/python -m pip install --no-cache-dir -r requirements.txt
.venv/bin/python -m compileall -q grader worlds
.venv/bin/python -m grader.packaging.gradescope.run "$root" --check
chmod 700 .
"""
_RUN = """\

# Whatever happens from here on, there is a valid result.
mkdir -p "$root/results"
chmod 700 "$root/source" "$root/results"
cp unfinished.json "$root/results/results.json"
OPENBLAS_NUM_THREADS=1 timeout --signal=KILL {seconds:g} \\
    .venv/bin/python -m grader.packaging.gradescope.run "$root"
exit 0
"""


def autograder_zip(project: Project, seconds: float, memory_mb: int) -> bytes:
    """`seconds` and `memory_mb` are what the assignment is allowed on Gradescope."""
    files = autograder_files(project)
    require_rehearsal(project, files, "No autograder was made")
    settings = {
        "format": FORMAT,
        "project": project.id,
        "handout": handout_version(project),
        "seconds": 0.9 * seconds,
        "memory_mb": memory_mb,
    }
    scripts = {
        "setup.sh": _START + _SETUP,
        "run_autograder": _START + _RUN.format(seconds=0.95 * seconds),
    }
    texts = {
        **scripts,
        "gradescope.json": json.dumps(settings, indent=1) + "\n",
        "requirements.txt": autograder_requirements(project),
        "unfinished.json": ungraded_json("the autograder did not finish.", our_fault=True),
    }
    files |= {name: text.encode("utf-8") for name, text in texts.items()}
    return zipped(files | versions_file(project), executable=scripts)
