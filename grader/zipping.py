"""Making zips."""

import io
import stat
import zipfile
from collections.abc import Collection, Mapping

from grader.files import SEAL

_UNIX = 3


def zipped(files: Mapping[str, bytes], executable: Collection[str] = ()) -> bytes:
    """The same files always give the same bytes, on any system."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.comment = SEAL.encode("ascii")
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = _UNIX  # or the modes would be ignored
            entry.external_attr = (stat.S_IFREG | (0o755 if name in executable else 0o644)) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
