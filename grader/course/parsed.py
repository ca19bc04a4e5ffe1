"""Reading a course's YAML. A handout keeps what was parsed, as Python keeps bytecode.

Loading and running the parser would take a seventh of a student's run of one question.
"""

from __future__ import annotations

import marshal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any


def read_parsed(path: Path, is_handout: bool) -> Any:
    kept = path.parent / "__pycache__" / f"{path.name}.{sys.implementation.cache_tag}"
    if is_handout:
        with suppress(OSError, EOFError, ValueError, TypeError):
            source, data = marshal.loads(kept.read_bytes())
            if source == path.read_bytes():
                return data
    from grader.course.yaml_file import parse_yaml, read_bytes

    data = parse_yaml(source := read_bytes(path), path)
    if is_handout:
        with suppress(OSError, ValueError):  # the folder may be read-only
            kept.parent.mkdir(exist_ok=True)
            kept.write_bytes(marshal.dumps((source, data)))
    return data
