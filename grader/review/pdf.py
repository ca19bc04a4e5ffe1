"""A PDF as one tall picture. PDFium draws it in a process that is confined as a worker is."""

from __future__ import annotations

import struct
import subprocess
import sys
import tempfile
import zlib
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

MAX_PAGES = 20
CPU_SECONDS, WALL_SECONDS = 20, 120
_WIDTH, _MOST_HEIGHT, _GAP = 1100, 1600, 12
_FONTS = (Path("/usr/share/fonts"), Path("/usr/local/share/fonts"))
_DRAW = "import sys; sys.path.insert(0, sys.argv[1]); from grader.review.pdf import main; main()"


@cache
def system_call_filter() -> str:
    """Empty where this system cannot confine the drawing."""
    if sys.platform == "linux":
        from grader.judge.sandbox.syscalls import compiled_filter
        from grader.worker import landlock

        with suppress(ImportError, RuntimeError):
            return compiled_filter().hex() if landlock.version() else ""
    return ""


def can_draw() -> bool:
    return bool(system_call_filter())


@lru_cache(maxsize=8)
def picture_of(content: bytes) -> bytes | None:
    """A PNG of its first pages, or None if it cannot be drawn."""
    if not can_draw():
        return None
    command = [sys.executable, "-c", _DRAW, str(Path(__file__).parents[2]), system_call_filter()]
    with suppress(subprocess.TimeoutExpired):
        done = subprocess.run(
            command, input=content, capture_output=True, timeout=WALL_SECONDS, cwd="/"
        )
        return None if done.returncode else done.stdout
    return None


def confine(program: str) -> None:
    """From here on the process reads only fonts, writes nothing, and starts or reaches nothing."""
    import resource

    from grader.worker.confinement import Confinement, pack_paths

    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    with tempfile.TemporaryDirectory() as gone:
        confinement = Confinement({"filter": program, "readable": pack_paths(_FONTS)}, gone)
    confinement.enter()


def main() -> None:
    import pypdfium2  # type: ignore[import-untyped]

    confine(sys.argv[2])
    sys.stdout.buffer.write(_draw(pypdfium2, sys.stdin.buffer.read()))


def _draw(pypdfium2: Any, content: bytes) -> bytes:
    document = pypdfium2.PdfDocument(content)
    document.init_forms()
    packer, packed, height = zlib.compressobj(3), [], 0
    for number in range(min(len(document), MAX_PAGES)):
        page = document[number]
        across, down = page.get_size()
        bitmap = page.render(
            min(_WIDTH / across, _MOST_HEIGHT / down),
            rev_byteorder=True,
            force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGR,
        )
        data, size = bytes(bitmap.buffer), 3 * min(bitmap.width, _WIDTH)
        rows = [b""] * _GAP * bool(number)
        rows += [data[start : start + size] for start in range(0, len(data), bitmap.stride)]
        packed.append(packer.compress(b"".join(b"\0" + r.ljust(3 * _WIDTH, b"\xd0") for r in rows)))
        height += len(rows)
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", _WIDTH, height, 8, 2, 0, 0, 0),
        b"IDAT" + b"".join(packed) + packer.flush(),
        b"IEND",
    ]
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
