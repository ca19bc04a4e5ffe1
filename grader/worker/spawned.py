"""A worker that was started afresh for one case (macOS and Windows)."""

import gc
import os
import sys

from grader.worker import child, wire
from grader.worker.protocol import Setup


def main() -> None:
    # The channel arrives as standard input and output; move it out of the way of prints.
    incoming, outgoing = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    setup = Setup(*wire.decode(sys.argv[1].encode("ascii")))
    try:
        child.preload(setup)
    except Exception as error:
        os.write(outgoing, wire.encode(f"{type(error).__name__}: {error}"))
        return
    gc.freeze()  # or the case would pay for looking through the libraries
    os.write(outgoing, wire.encode(None))
    child.serve_case(setup, incoming, outgoing)
