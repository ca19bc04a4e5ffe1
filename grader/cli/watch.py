"""`grader watch`"""

from __future__ import annotations

import argparse
import time

from grader.cli import grade, options
from grader.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_project(parser)
    options.add_questions(parser)
    parser.set_defaults(submission=None, reference=False, variant=None, unconfined=False)


def run(args: argparse.Namespace) -> int:
    from grader.report.screen import print_report
    from grader.student.watching import Watch, saves

    project = options.project_of(args)
    folder = grade.working_folder(project)
    with grade.open_judge(project, args, None) as judge:
        watch = Watch(judge, options.questions_of(project, args), grade.command(project, args))
        for _ in saves(folder):
            try:
                submission, _name = grade.chosen_code(project, args)
                if not watch.is_new(submission):
                    continue
                print(f"\n--- {time.strftime('%H:%M:%S')} {'-' * 50}")
                for text in (*submission.notes, ""):
                    print_report(text)
                for text in watch.regrade(submission):
                    print_report(text)
            except (UserError, FileNotFoundError, PermissionError) as problem:
                print(problem)  # an editor may have the file away, or locked, for a moment
            assert judge.processes
            judge.processes.launcher.warm()
            print("Watching for your next save. Ctrl+C stops.", flush=True)
    return 0
