"""Compiling trusted code once, so that each case's worker need not.

A stranger's code is never compiled here: the compiler was not built to withstand it.
"""

import marshal
import warnings
from collections.abc import Mapping
from functools import lru_cache

_MOST_BYTES = 100_000


def compiled(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    if sum(map(len, sources.values())) > _MOST_BYTES:
        return {}
    return {name: code for name, source in sources.items() if (code := _compiled(name, source))}


@lru_cache(maxsize=256)
def _compiled(name: str, source: bytes) -> bytes:
    """Empty where the compiler has anything to say, which the worker will then report."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            return marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=0))
    except Exception:
        return b""
