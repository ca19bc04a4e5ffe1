"""`grader play`"""

from __future__ import annotations

import argparse
from contextlib import closing, suppress

from grader.cli import grade, options
from grader.cli.show import open_in_browser


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    options.add_project(parser)
    add(
        "--seed", type=int, metavar="N", help="the same game every time; otherwise always a new one"
    )
    add("--port", type=int, default=0, metavar="N", help="otherwise any that is free")
    add("--no-browser", action="store_true", help="only print the address")
    grade.add_code_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from grader.play.offers import games_of
    from grader.play.server import Server
    from grader.play.session import Session

    project = options.project_of(args)
    games_of(project)  # before a worker starts for nothing
    with (
        grade.open_judge(project, args, None) as judge,
        closing(Session(judge, lambda: grade.chosen_code(project, args)[0], args.seed)) as session,
        Server(session, project.title, args.port) as server,
    ):
        print(f"Play at {server.url}\nPress Ctrl-C here to stop.", flush=True)
        if not args.no_browser:
            open_in_browser(server.url)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
        server.turn.acquire()  # a turn under way ends first, and no other begins
    return 0
