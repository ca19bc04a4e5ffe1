"""Values of pandas, scikit-learn and PyTorch cross, or the test is refused by name."""

from importlib.util import find_spec

import pytest

from grader.course.loading import load_course, load_project
from grader.judge.grading import Judge
from grader.judge.listing import refresh_listings
from tests.support import write_files

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not all(map(find_spec, ("pandas", "sklearn", "torch"))), reason="libraries"),
]

SOLUTION = """
import pandas as pd, torch
from sklearn.base import BaseEstimator
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

class Table(pd.DataFrame): pass
class Mean(BaseEstimator):
    def fit(self, X, y): self.mean_ = y.mean(); return self
class Net(torch.nn.Module):
    def __init__(self): super().__init__(); self.layer = torch.nn.Linear(2, 1)
    def forward(self, x): return self.layer(x)

def clean(frame): frame.dropna(inplace=True); frame["b"] = frame["a"] * 2
def table(): return Table({"a": [1]})
def fitted(X, y): return make_pipeline(StandardScaler(), LinearRegression()).fit(X, y)
def fit(model, X, y): return model.fit(X, y)
def draw(rng): return rng.integers(100)
def square(x): return (x * x).sum()
def clear(x): x.zero_()
def size(model): return len(list(model.parameters()))
"""
TESTS = """
import numpy as np, pandas as pd, pytest, torch
from sklearn.base import BaseEstimator
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import Pipeline
from work import *
X, y = np.array([[0.0], [1.0], [2.0]]), np.array([1.0, 3.0, 5.0])

def test_a_frame_changed_in_place():
    frame = pd.DataFrame({"a": [1.0, None]})
    clean(frame)
    pd.testing.assert_frame_equal(frame, pd.DataFrame({"a": [1.0], "b": [2.0]}))
    pd.testing.assert_frame_equal(table(), pd.DataFrame({"a": [1]}))
def test_estimators():
    model = fitted(X, y)
    assert isinstance(model, Pipeline) and isinstance(model[-1], LinearRegression)
    assert not isinstance(model, LinearRegression) and isinstance(Mean(), BaseEstimator)
    np.testing.assert_allclose(model.predict(X), y)
    assert model.score(X, y) > 0.99 and Mean().fit(X, y).mean_ == 3
def test_a_generator():
    assert draw(np.random.default_rng(1)) == np.random.default_rng(1).integers(100)
def test_tensors():
    clear(x := torch.ones(2))
    torch.testing.assert_close(x, torch.zeros(2))
def test_a_module():
    net = Net()
    assert isinstance(net, torch.nn.Module) and isinstance(net.layer, torch.nn.Linear)
    assert sum(p.numel() for p in net.parameters() if p.requires_grad) == 3
    assert isinstance(net.layer.bias, torch.nn.Parameter)
    net.load_state_dict({"layer.weight": torch.ones(1, 2), "layer.bias": torch.zeros(1)})
    out = net(torch.ones(1, 2))
    torch.testing.assert_close(out, torch.tensor([[2.0]]))
    with pytest.raises(AssertionError): torch.testing.assert_close(out, torch.tensor([[3.0]]))
    assert torch.cat([out, out]).shape == (2, 1)
    out.sum().backward()
    assert net.layer.bias.grad == 1
def test_a_gradient():
    square(x := torch.tensor([3.0], requires_grad=True)).backward()
    assert x.grad == 6

def test_refused_optimizer(): torch.optim.SGD(Net().parameters(), lr=0.1)
def test_refused_loss():
    torch.nn.functional.mse_loss(Net()(torch.ones(2)), torch.ones(1)).backward()
def test_refused_estimator(): fit(LinearRegression(), X, y)
def test_refused_module(): size(torch.nn.Linear(1, 1))
"""


def test_each_works_or_is_refused(tmp_path):
    files = {
        "course.yaml": "{format: 1, title: One}",
        "reference/one/work.py": SOLUTION,
        "test_cases/one/project.yaml": "{title: One, files: [work.py], limits: {seconds: 20}, "
        "imports: [numpy, pandas, sklearn, torch], "
        "questions: {q1: {title: One, points: 1, functions: [work]}}}",
        "test_cases/one/q1/test_work.py": TESTS,
    }
    project = load_project(load_course(write_files(tmp_path, files)))
    refresh_listings(project)
    with Judge(project) as judge:
        cases = judge.grade(judge.reference).cases
    failed = {case.id: (case.status, case.message) for case in cases if not case.passed}
    assert len(cases) == 10
    assert set(failed) == {case.id for case in cases if "refused" in case.id}, failed
    for status, message in failed.values():
        assert status == "grader_error" and "cannot work across processes" in message
