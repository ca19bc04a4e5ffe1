"""A PDF as one tall picture. It is drawn in a process of its own, by a PDFium with no scripting."""

from __future__ import annotations

import struct
import subprocess
import sys
import zlib
from contextlib import suppress
from functools import lru_cache

MAX_PAGES = 20
SECONDS = 20
_WIDTH, _MOST_HEIGHT, _GAP = 1100, 1600, 12


@lru_cache(maxsize=8)
def picture_of(content: bytes) -> bytes | None:
    """A PNG of its first pages, or None if it cannot be drawn."""
    with suppress(subprocess.TimeoutExpired):
        done = subprocess.run(
            [sys.executable, __file__], input=content, capture_output=True, timeout=SECONDS
        )
        return None if done.returncode else done.stdout
    return None


def _draw(content: bytes) -> bytes:
    import pypdfium2  # type: ignore[import-untyped]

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


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
    sys.stdout.buffer.write(_draw(sys.stdin.buffer.read()))
