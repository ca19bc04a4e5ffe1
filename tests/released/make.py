"""Stores what users have from a release: python tests/released/make.py CHECKOUT v1.tar.xz

CHECKOUT holds the released commit, and this Python has that commit's requirements.
"""

import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROSTER = "id,name\nana,Ana Núñez\nben,Ben Okoro\ncy,Cy Lind\n"


def make(checkout, root):
    def run(folder, *arguments, launcher=checkout / "grader.py"):
        done = subprocess.run([sys.executable, launcher, *arguments], cwd=root / folder)
        assert done.returncode in (0, 1)

    run(".", "init", "course")
    shutil.rmtree(root / "course/.schemas")
    run("course", "handout", "-p", "search", "-o", "../search")
    shutil.copy(root / "course/reference/search/search.py", root / "search")
    run("search", "pack", "-o", "../download/ana.zip", launcher="grader.py")
    run("search", "--json", "../result.json", launcher="grader.py")
    shutil.copytree(root / "course/reference/search", root / "download/ben")
    shutil.rmtree(root / "download/ben/staff")
    (root / "roster.csv").write_text(ROSTER, encoding="utf-8")
    grade = ["class", "../download", "-p", "search", "--roster", "../roster.csv", "-o", "../run"]
    run("course", *grade)
    adjustment = "student,question,add,score,reason\nana,q5,1,,Nearly\n"
    (root / "run/adjustments.csv").write_text(adjustment, encoding="utf-8")
    run("course", *grade)
    run(".", "export", "run", "--to", "csv", "-o", "export.csv")
    record = json.loads((root / "run/run.json").read_bytes())
    (root / "run/run.json").write_text(json.dumps(record | {"course": "COURSE"}), encoding="utf-8")


def anonymous(member):
    if "__pycache__" not in member.name:
        member.uname = member.gname = ""
        member.uid = member.gid = member.mtime = 0
        return member
    return None


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        make(Path(sys.argv[1]).resolve(), Path(folder))
        with tarfile.open(Path(__file__).with_name(sys.argv[2]), "w:xz") as archive:
            archive.add(folder, ".", filter=anonymous)
