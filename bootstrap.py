"""Set up .venv if need be, and then run the grader or the tests in it.

python bootstrap.py grade [arguments of grader.py]
python bootstrap.py test [arguments of pytest]
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
DEVELOPING = ".[dev,torch]" if os.environ.get("CI") else ".[dev]"
# What each task installs, and what it then runs.
TASKS = {
    "grade": (".", [str(ROOT / "grader.py")]),
    "test": (DEVELOPING, ["-m", "pytest", "--numprocesses=auto", "--dist=worksteal"]),
}


def install(requirement: str) -> None:
    # CI pins every version. Anyone else gets what suits their Python.
    pins = ["--constraint", ".ci/constraints.txt"] if os.environ.get("GRADER_PINNED") else []
    wanted = (ROOT / "pyproject.toml").read_bytes() + f"{requirement} {ROOT} {pins}".encode()
    receipt = VENV / f"installed-{hashlib.sha256(wanted).hexdigest()[:16]}"
    if receipt.exists():
        return
    print(f"Installing into {VENV} ...", flush=True)
    if not PYTHON.exists():
        venv.create(VENV, symlinks=sys.platform != "win32")
    # The pip that is here fills the new environment, as Debian's Python ships without ensurepip.
    pip = [sys.executable, "-m", "pip", "--python", str(PYTHON), "--disable-pip-version-check"]
    if subprocess.run([*pip[:5], "--version"], capture_output=True).returncode:
        venv.create(VENV, symlinks=sys.platform != "win32", with_pip=True)  # pip before 22.3
        pip = [str(PYTHON), "-m", "pip"]
    command = [*pip, "install", "--quiet", *pins, "--editable", requirement]
    if subprocess.run(command, cwd=ROOT).returncode:
        sys.exit("The installation failed; pip's reason is above.")
    receipt.touch()


def main() -> int:
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("Gradewright needs Python 3.10 or later.")
    if sys.argv[1:] in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        sys.exit(__doc__)
    requirement, command = TASKS[sys.argv[1]]
    install(requirement)
    folder = ROOT if sys.argv[1] == "test" else None
    return subprocess.run([str(PYTHON), *command, *sys.argv[2:]], cwd=folder).returncode


if __name__ == "__main__":
    sys.exit(main())
