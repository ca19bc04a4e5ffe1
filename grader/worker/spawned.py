"""A worker that was started afresh (macOS and Windows)."""

import gc
import os

from grader.worker import child, wire
from grader.worker.protocol import Setup


def main() -> None:
    # The channel arrives as standard input and output; move it out of the way of prints.
    incoming, outgoing = open(os.dup(0), "rb"), os.dup(1)  # noqa: SIM115
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    child.warm_up()
    if not (line := incoming.readline()):
        return
    setup = Setup(*wire.decode(line))
    try:
        child.preload(setup)
    except Exception as error:
        os.write(outgoing, wire.encode(f"{type(error).__name__}: {error}"))
        return
    gc.freeze()  # or each case would pay for looking through the libraries
    os.write(outgoing, wire.encode(None))
    child.serve_cases(setup, incoming, outgoing)
