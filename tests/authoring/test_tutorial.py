import re
import shlex

import pytest

from tests.support import ROOT, grader

BLOCK = re.compile(r"(?ms)(?:^(Add to )?`([^`\n]+)`:\n\n)?^```(\w+)\n(.*?)^```")


@pytest.mark.slow
def test_the_tutorial_works_as_it_is_written(tmp_path):
    for adds, name, language, body in BLOCK.findall((ROOT / "docs/tutorial.md").read_text("utf-8")):
        if language != "console":
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            with (tmp_path / name).open("a" if adds else "w", encoding="utf-8") as file:
                file.write(body)
            continue
        for step in body.split("$ grader ")[1:]:
            command, *shown = step.splitlines()
            done = grader(*shlex.split(command), cwd=tmp_path)
            finds_fault = any("no public case" in line or "FAIL" in line for line in shown)
            assert done.returncode == finds_fault, done.stdout + done.stderr
            assert [line for line in shown if line not in done.stdout] == [], done.stdout
    assert (tmp_path / "warmup.zip").exists()
