"""`grader review`: review and mark a class run, in the browser."""

from __future__ import annotations

import argparse
import gc
import signal
import threading
from contextlib import suppress
from pathlib import Path

_EXAMPLES = """\
examples:
  grader review runs/search
  grader review runs/search --host desk.example.edu     let other markers in

Every mark is saved as it is made. Stop with Ctrl-C."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXAMPLES
    add = parser.add_argument
    add("folder", type=Path, metavar="RUN_FOLDER", help="made by `grader class`")
    add("--port", type=int, metavar="N", help="otherwise 8642, or a free one")
    add("--host", metavar="NAME", help="open it to the network, at this name or address of yours")
    add("--no-browser", action="store_true", help="only print the link")


def run(args: argparse.Namespace) -> int:
    from grader.cli.show import open_in_browser
    from grader.review.desk import Desk
    from grader.review.server import Server

    desk = Desk(args.folder)
    title = desk.state().run.title
    # Or pages would wait while the collector goes through a large class again and again.
    gc.freeze()
    gc.set_threshold(20_000)
    server = Server(desk, args.host, args.port)
    link = f"{server.address}/{desk.markers.owner().token}/"
    print(f"{title} is open at\n\n  {link}\n\nKeep this link to yourself. Stop with Ctrl-C.")
    if not server.is_local:
        print("Give each marker a link from the Markers page. The traffic is not encrypted.")
    print(end="", flush=True)
    if not args.no_browser:  # opening it may block until the browser is closed
        threading.Thread(target=open_in_browser, args=[link], daemon=True).start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        server.run()
    print("\nEvery mark is saved. Bringing feedback/ and grades.csv up to date.", flush=True)
    desk.upkeep.close()
    print(desk.upkeep.refreshed or "Done.")
    return 0
