"""`grader verify`"""

import argparse

from grader.authoring.verify.findings import project_faults, verify
from grader.authoring.verify.mutation import mutate
from grader.authoring.verify.text import findings_text, meets_target, mutation_text
from grader.authoring.verify.tiers import measure_tiers, tier_faults, tiers_text
from grader.cli import options
from grader.packaging.shipping import shipping_faults


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_project(parser, default="all")
    options.add_questions(parser)
    options.add_jobs(parser)
    add = parser.add_argument
    add("--seeds", type=options.positive, default=2, metavar="N", help="other seeds to try (2)")
    add(
        "--tiers",
        nargs="?",
        const=20,
        type=options.positive,
        metavar="SETS",
        help="only measure how tiers hold on so many freshly drawn sets of hidden cases (20)",
    )
    add("--mutate", action="store_true", help="also try small changes to the reference (slow)")
    add("--slips", action="store_true", help="as --mutate, but only students' kinds of slip")


def run(args: argparse.Namespace) -> int:
    status = 0
    for project in options.projects_of(options.course_of(args), args):
        questions = options.questions_of(project, args)
        if args.tiers:
            results = measure_tiers(project, questions, args.tiers, args.jobs)
            faults = [f"FAULT: {fault}" for fault in tier_faults(results)]
            print(f"{project.id}:", tiers_text(results), *faults, "", sep="\n", flush=True)
            status = max(status, int(bool(faults)))
            continue
        faults = list(project_faults(project))
        findings = verify(project, questions, args.seeds, args.jobs)
        if not any(found.faults for found in findings):
            faults += shipping_faults(project, questions, args.jobs)
        print(
            *map(findings_text, findings), *(f"FAULT: {f}" for f in faults), sep="\n\n", flush=True
        )
        count = len(faults) + sum(len(found.faults) for found in findings)
        # Where the reference itself loses points, every mutant would seem to be caught.
        if (args.mutate or args.slips) and all(
            case.passed for found in findings for case in found.reference
        ):
            tallies = mutate(project, questions, args.jobs, only_slips=not args.mutate)
            print(f"\n{mutation_text(tallies)}")
            count += not meets_target(tallies)
        verdict = f"{count} fault{'s' * (count > 1)}" if count else "verified"
        print(f"\n{project.id}: {verdict}.\n", flush=True)
        status = max(status, int(count > 0))
    return status
