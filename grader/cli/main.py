"""Choosing the command, and turning whatever stops it into a message and an exit status."""

from __future__ import annotations

import atexit
import gc
import io
import os
import sys
from contextlib import closing, suppress
from importlib import import_module
from typing import TYPE_CHECKING, NoReturn

from grader import __version__
from grader.errors import UserError, suggestion

if TYPE_CHECKING:
    import argparse

# Each command's module and purpose. A handout has the modules of the students' commands only.
COMMANDS = {
    "list": ("listing", "list the projects, questions or cases"),
    "show": ("show", "watch your code run a case, in the browser"),
    "watch": ("watch", "grade again whenever you save"),
    "play": ("play", "play the project's game, or let your code play it"),
    "contest": ("contest", "try a contest entry, or hold a class's contest"),
    "pack": ("pack", "check your work, and zip it to hand in"),
    "doctor": ("doctor", "check Python, the packages and the handout"),
    "update": ("update", "move to a reissued handout, keeping your work"),
    "init": ("init", "make your own course from the bundled one"),
    "upgrade": ("upgrade", "bring your course up to the installed projects"),
    "new": ("new", "start a small working project"),
    "schemas": ("schemas", "write the schemas from which editors complete YAML"),
    "template": ("template", "make student_template/ from reference/"),
    "generate": ("generate", "make cases, and fill in what they expect"),
    "verify": ("verify", "prove that the cases tell right from wrong"),
    "handout": ("handout", "build the folder or zip that students get"),
    "import-berkeley": ("import_berkeley", "bring in cases of Berkeley's format"),
    "class": ("classroom", "grade a whole class"),
    "review": ("review", "review and mark a class run, in the browser"),
    "similar": ("similar", "list submissions that closely match"),
    "export": ("export", "write a gradebook for an LMS"),
    "term": ("term", "write one table over several class runs"),
    "canvas": ("canvas", "post scores and feedback to Canvas"),
    "gradescope": ("gradescope", "build a Gradescope autograder"),
}
_EXAMPLES = """\
examples:
  python grader.py                             grade every question
  python grader.py -q q3                       grade one question
  python grader.py -t q3/cheap_detour          run one case, and see all that it printed
  python grader.py -t q3/cheap_detour --debug  run it so that breakpoint() works
  python grader.py --html report.html          see your failures drawn

exit status: 0 for full marks, 1 for less, 2 if it could not grade"""


def run(home: str | None = None) -> NoReturn:
    """`home` is the folder of the grader.py that was run, if one was."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a code page lacks most characters
    # Collecting while modules load, and taking them apart at the end, costs a tenth of a short run.
    gc.set_threshold(50_000)
    status = main(sys.argv[1:], home)
    if {*COMMANDS, "--debug"}.isdisjoint(sys.argv):  # so no thread or open file is left
        atexit._run_exitfuncs()
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(status)
    gc.freeze()
    sys.exit(status)


def main(arguments: list[str], home: str | None = None) -> int:
    try:
        status = _dispatch(arguments, home)
        sys.stdout.flush()
        return status
    except UserError as problem:
        print(problem, file=sys.stderr)
    except KeyboardInterrupt:
        print("\nInterrupted.", file=sys.stderr)
        return 130
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except ModuleNotFoundError as error:
        print(_how_to_install(str(error.name).partition(".")[0], home), file=sys.stderr)
    except OSError as error:
        print(f"{error.filename or 'Error'}: {error.strerror or error}.", file=sys.stderr)
    except Exception:
        import traceback

        traceback.print_exc()
        print("\nThe grader itself failed. This is no verdict on anyone's code.", file=sys.stderr)
    return 2


def _dispatch(arguments: list[str], home: str | None) -> int:
    program = "python grader.py" if home else "grader"
    here = os.path.dirname(__file__)
    offered = {
        name: entry
        for name, entry in COMMANDS.items()
        if os.path.exists(os.path.join(here, f"{entry[0]}.py"))
    }
    if arguments[:1] in (["-p"], ["--project"]) and len(arguments) > 2 and arguments[2] in COMMANDS:
        arguments = [arguments[2], *arguments[:2], *arguments[3:]]
    if arguments and not arguments[0].startswith("-"):
        name, *arguments = arguments
        if name not in offered:
            advice = f"To grade a question: {program} -q {name}" if name[-1:].isdigit() else ""
            raise UserError(f"There is no command {name}. {advice or suggestion(name, offered)}")
        module, purpose = offered[name]
        parser = _parser(f"{program} {name}", f"{purpose[0].upper()}{purpose[1:]}.")
        return _run(module, parser, arguments, home=home)
    from grader.judge.process import new_launcher

    # The worker takes longest to start, so it does that while all else loads.
    with closing(new_launcher()) as launcher:
        listing = "".join(f"  {name:16} {purpose}\n" for name, (_, purpose) in offered.items())
        epilog = f"commands, each with its own --help:\n{listing}\n{_EXAMPLES}"
        parser = _parser(program, "Grade a project.", epilog)
        parser.add_argument("--version", action="version", version=f"Gradewright {__version__}")
        return _run("grade", parser, arguments, home=home, launcher=launcher)


def _run(
    module: str, parser: argparse.ArgumentParser, arguments: list[str], **given: object
) -> int:
    command = import_module(f"grader.cli.{module}")
    command.add_arguments(parser)
    parser.set_defaults(**given)
    return int(command.run(parser.parse_args(arguments)))


def _parser(program: str, description: str, epilog: str | None = None) -> argparse.ArgumentParser:
    import argparse

    def formatter(prog: str) -> argparse.HelpFormatter:
        # A fixed width spares argparse a slow import on every run.
        return argparse.RawDescriptionHelpFormatter(prog, max_help_position=30, width=96)

    return argparse.ArgumentParser(
        program, description=description, epilog=epilog, formatter_class=formatter
    )


def _how_to_install(module: str, home: str | None) -> str:
    from grader.imports import distribution_of

    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    wanted = distribution_of(module)
    if module == "grader":
        return "A part of the grader/ folder is missing. Unpack the handout again."
    if home and os.path.exists(requirements := os.path.join(home, "requirements.txt")):
        wanted = f'-r "{requirements}"'
    return f"The package {module} is missing. Install it with:\n  {python} -m pip install {wanted}"
