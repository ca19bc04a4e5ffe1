import os
import re

import pytest
from hypothesis import HealthCheck, settings

from grader.worker.mounting import mount_course
from tests.support import ROOT, small_course

# Now, or the first judge in this process would load the kinds a second time, as other classes.
mount_course(str(ROOT))

_LACKS = re.compile("could not import|not on the PATH")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def course(tmp_path):
    return small_course(tmp_path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    return _unless_missing((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _unless_missing((yield))


def _unless_missing(report):
    """CI has every extra and a browser, so there a test that lacks one fails."""
    if os.environ.get("CI") and report.skipped and _LACKS.search(str(report.longrepr)):
        report.outcome = "failed"
    return report
