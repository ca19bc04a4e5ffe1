"""The driver of the tests' worker: one run of pytest, which tells the judge of each test's end."""

from __future__ import annotations

import os
import zlib
from collections.abc import Generator
from importlib import import_module
from pathlib import Path
from typing import Any

import pytest

from grader.worker.api import Run
from grader.worker.bridge import handles
from grader.worker.bridge.connection import Connection
from grader.worker.bridge.errors import Broken, Refused
from grader.worker.protocol import ERROR, FAILED, NOT_IMPLEMENTED, PASSED, SKIPPED
from grader.worker.tester import assertions, gradescope_utils, old_packages, programs
from grader.worker.tester.collecting import MemoryModule, MemoryText, found
from grader.worker.tester.endings import ending_of, refusal, remote_ending
from grader.worker.tester.execution import Execution
from grader.worker.tester.files import BASE_TEMPORARY, Files
from grader.worker.tester.modules import Modules, is_lost
from grader.worker.tester.secrecy import TestsAccess
from grader.worker.tester.suite import Ending, Suite
from grader.worker.tester.surroundings import Surroundings, seed_all

_UNUSED_PLUGINS = (
    *("cacheprovider", "faulthandler", "junitxml", "pastebin", "stepwise", "doctest", "setuponly"),
    *("setupplan", "unraisableexception", "threadexception"),
)


def run_tests(run: Run, given: Any) -> None:
    """With no peer, as under a debugger, the code under test runs in this process."""
    suite = Suite(*given)
    session = _Session(run, suite)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    os.environ.pop("PYTEST_ADDOPTS", None)  # under --debug, the student's own would apply
    options = ["-c", os.devnull, "--rootdir=.", "--noconftest", "--assert=plain", "--tb=no", "-q"]
    options += [
        f"--basetemp={os.path.abspath(BASE_TEMPORARY)}",
        "-o",
        "tmp_path_retention_policy=failed",
    ]
    options += ["--capture=sys" if run.peer else "--capture=no", "--no-summary", "--no-header"]
    options += [word for name in _UNUSED_PLUGINS for word in ("-p", f"no:{name}")]
    options += [word for name in suite.plugins for word in ("-p", name)]
    pytest.main(options, plugins=[session])
    if session.crash:
        raise session.crash


class _Session:
    def __init__(self, run: Run, suite: Suite) -> None:
        self._run, self._suite = run, suite
        self._access = TestsAccess(suite)
        self._connection = Connection(run.peer, self._access, is_first=True) if run.peer else None
        self._modules = Modules(suite, self._connection)
        self._access.read(self._modules.trees)
        self._files = Files(suite.files, suite.shares_files, self._is_serving)
        self._paths = {os.path.abspath(name): name for name in suite.files}
        self._graded = {} if run.peer else run.files
        self._collection_errors: list[Ending] = []
        self._surroundings: Surroundings | None = None
        self.crash: BaseException | None = None
        self._begin_test()

    def _is_serving(self) -> bool:
        """A test's fake `open` may fall through to the real one, on the student's word."""
        return bool(self._connection and self._connection.serving)

    def _begin_test(self) -> None:
        self._errors: list[BaseException] = []
        self._verdict: Ending | None = None  # where it does not rest on the test's own opinion
        self._points: float | None = None
        self._is_skipped = False
        self._output = ""
        self._access.unverified = 0
        Refused.raised.clear()

    def pytest_sessionstart(self, session: pytest.Session) -> None:
        self._modules.config = session.config
        self._modules.install()
        self._files.install()
        programs.install(self._run_script)
        gradescope_utils.install(self._award, [*self._suite.graded, *os.listdir()])
        old_packages.install(self._suite.files)
        if self._connection:
            assertions.install()
            Execution(self._suite, self._modules).install()
            surroundings = self._surroundings = Surroundings(self._connection)
            surroundings.install()
            has_secrets = self._files.has_secrets

            def before_sending(operation: str, values: Any) -> None:
                surroundings.note_changes()
                if has_secrets and operation in ("call", "method"):
                    self._files.hand_over(values)

            self._connection.before_sending = before_sending
            self._connection.on_error = self._on_remote_error

    def _award(self, points: float) -> None:
        self._points = float(points)

    def _run_script(self, given: dict[str, Any]) -> dict[str, Any]:
        self._files.hand_over(
            [*given["args"], *given["stdin"].decode("utf-8", "replace").split()[:50]]
        )
        done: dict[str, Any] = self._run.ask("script", given)
        return done

    def _on_remote_error(self, error: BaseException, operation: str) -> BaseException:
        if (
            isinstance(error, NotImplementedError)
            and type(error).__name__ not in self._access.words
        ):
            # A stub is not the exception that `pytest.raises(Exception)` is after.
            ending = remote_ending("", error)
            self._verdict = ending if ending and ending.status == NOT_IMPLEMENTED else None
        if is_lost(error):  # nor is a notebook's failed cell
            self._verdict = remote_ending("", error)
        is_step = operation in ("__next__", "method") or "StopIteration" in self._access.words
        if isinstance(error, StopIteration) and not is_step:  # it would end a test's loop early
            replacement = RuntimeError("your code raised StopIteration")
            vars(replacement).update(vars(error))
            return replacement
        return error

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, obj: Any) -> Any:
        return [] if handles.is_handle(obj) or handles.is_mirror(obj) else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> bool:
        self._run.ask("ready")
        items: list[pytest.Item] = []
        for name in self._suite.files:
            if name.endswith("conftest.py"):
                try:
                    module = import_module(name.removesuffix(".py").replace("/", "."))
                    session.config.pluginmanager.register(module, name.removesuffix(".py"))
                except BaseException as error:
                    self._collection_errors += [
                        self._ending(file, error) for file in self._suite.tests
                    ]
        for name in () if self._collection_errors else self._suite.tests:
            kind = MemoryModule if name.endswith(".py") else MemoryText
            node = kind.from_parent(session, path=Path(name).absolute(), nodeid=name)
            node.text = self._modules.texts.get(name) or self._suite.files[name].decode(
                "utf-8-sig", "replace"
            )
            try:
                items += session.genitems(node)
            except (SystemExit, Refused) as error:
                self._collection_errors.append(self._ending(name, error))
        session.config.hook.pytest_collection_modifyitems(
            session=session, config=session.config, items=items
        )
        session.items, session.testsfailed = items, 0
        return True

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: Any) -> Generator[None, Any, Any]:
        report = yield
        if report.failed and (call := getattr(report, "call", None)):
            file = collector.nodeid.partition("::")[0]
            self._collection_errors.append(self._ending(file, call.excinfo.value))
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        wanted = self._suite.wanted
        listing = [found(item) for item in session.items] if wanted is None else []
        items = [item for item in session.items if wanted is None or item.nodeid in wanted]
        self._files.keep_what_is_there()
        self._run.ask(
            "collected", [item.nodeid for item in items], listing, self._collection_errors
        )
        for item, following in zip(items, [*items[1:], None]):
            self._begin_test()
            seed_all(zlib.crc32(f"{item.nodeid} {self._run.seed}".encode("utf-8", "replace")))
            item.config.hook.pytest_runtest_protocol(item=item, nextitem=following)
            self._files.reset()
            if self._surroundings:
                self._surroundings.limit_depth(0)
            self._run.ask("ended", self._conclusion(item))
        return True

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> Generator[None, Any, Any]:
        try:
            return (yield)
        finally:
            if fixturedef.scope != "function":
                self._files.keep_what_is_there()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: Any, call: Any) -> Generator[None, Any, Any]:
        report = yield
        if report.failed:
            self._errors.append(
                call.excinfo.value if call.excinfo else AssertionError(report.longrepr)
            )
        elif call.excinfo and isinstance(call.excinfo.value, Refused | Broken):
            self._errors.append(call.excinfo.value)
        # Of a skipped subtest, only that part is skipped.
        self._is_skipped |= report.skipped and call.when != "teardown"
        self._output = "".join(text for name, text in report.sections if "std" in name)
        return report

    def _ending(self, node: str, error: BaseException) -> Ending:
        if isinstance(error, Broken):
            self._run.ask("broken", str(error))
        if isinstance(error, NameError):
            error = self._modules.cause_of(error)
        return ending_of(node, error, self._paths, self._graded)

    def _conclusion(self, item: Any) -> Ending:
        node = item.nodeid
        if Refused.raised:
            ending = refusal(node, Refused.raised[0])
        elif self._verdict:
            ending = self._verdict._replace(node=node)
        elif self._errors:
            ending = self._ending(node, self._errors[0])
        else:
            ending = Ending(node, SKIPPED if self._is_skipped else PASSED)
        veil = getattr(getattr(item, "function", None), "__hide_errors__", None)
        if veil and ending.status in (FAILED, ERROR):
            return Ending(node, FAILED, "failed", str(veil), points=self._points)
        output = self._output[:16_000]
        if ending.status == PASSED:
            output = "\n".join(self._access.new_places)
            self._access.new_places.clear()
        return ending._replace(
            output=output, points=self._points, is_unverified=self._access.unverified > 0
        )

    def pytest_internalerror(self, excinfo: Any) -> None:
        self.crash = excinfo.value
