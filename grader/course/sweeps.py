"""A sweep is one case that holds hundreds of small ones, compressed, from the smallest up."""

from __future__ import annotations

import binascii
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from grader.worker import wire

MOST_MEMBERS = 5000
_WIDTH = 96


def pack(members: Sequence[Mapping[str, Any]]) -> str:
    text = binascii.b2a_base64(zlib.compress(wire.encode(list(members)), 9), newline=False).decode()
    return "".join(f"{text[start : start + _WIDTH]}\n" for start in range(0, len(text), _WIDTH))


def unpack(text: str) -> list[dict[str, Any]]:
    """Each as its own file would hold it. Raises ValueError if the text is damaged."""
    try:
        data = zlib.decompressobj().decompress(binascii.a2b_base64(text), wire.MAX_BYTES)
        return list(wire.decode(data))
    except (zlib.error, wire.WireError, TypeError) as error:
        raise ValueError("the sweep is damaged") from error
