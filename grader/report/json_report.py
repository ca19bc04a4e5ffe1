"""A Result as the JSON that `--json` writes."""

import json
from pathlib import Path

from grader.files import SEAL, write_report
from grader.judge.result import Result


def result_json(result: Result) -> str:
    return json.dumps({**result.to_data(), "seal": SEAL}, indent=1, allow_nan=False) + "\n"


def write_json(path: Path, result: Result) -> None:
    write_report(path, result_json(result), b'\n "questions": [', b'\n "max_score": ')
