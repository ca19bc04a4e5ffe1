"""A question's `forbid`: what counts as a use, and what it costs."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.course.model import Question
from grader.judge.forbidding import forbidden_use
from grader.judge.runner import Outcome
from grader.worker import wire
from grader.worker.api import Run
from grader.worker.forbidding.driver import first_use
from grader.worker.importer import StudentImporter
from grader.worker.protocol import ERROR, Failure
from tests.support import ROOT, edit, graded, grader, scores, succeed, write_files

FORBID = ("statistics", "sorted", ".sort", "math.sqrt")
PROVIDED = {"util.py": b"def order(x): return sorted(x)\nclass Pile:\n def sort(self): pass"}


class Reader:
    def run(self, order, limits, serve, until):
        run = Run("", StudentImporter(order.sources, (), ""), 0, None, None)
        return Outcome(wire.copy(first_use(run, order.given)))


def found(source, functions=("a.f",), kind="call", runner=None, forbid=FORBID, **others):
    files = {"a.py": source, **{f"{k.replace('__', '/')}.py": v for k, v in others.items()}}
    files = {name: textwrap.dedent(text).encode() for name, text in files.items()}
    question = Question("q1", "", 1, functions, defaults={"kind": kind}, forbid=forbid)
    return forbidden_use(runner or Reader(), question, files, PROVIDED)


SORTER = "class S:\n def __init__(self, v): self.v = v\n def sort(self): "
USES = [
    "def f(x): return sorted(x)",
    "def f(x): x.sort()",
    "def f(x): list.sort(x)",
    "def f(x): y = x[:]; y.sort()",
    "def f(x): return list(map(sorted, x))",
    "def f(x): return f'{sorted(x)}'",
    "def f(x): return [sorted for sorted in sorted(x)]",
    "def f(x, sorted=sorted): return sorted(x)",
    "import statistics as s\ndef f(x): return s.median(x)",
    "from statistics import median as m\ndef f(x): return m(x)",
    "from statistics import *\nfrom math import *\ndef f(x): return median(x)",
    "from math import *\ndef f(x): return sqrt(x)",
    "import math\nm = math\ndef f(x): return m.sqrt(x)",
    "import math\ndef g(m): return m.sqrt(2)\ndef f(x): return g(math)",
    "g = sorted\ndef f(x): return g(x)",
    "f = sorted",
    "from statistics import median as f",
    "f = lambda x: sorted(x)",
    "g, h = sorted, len\ndef f(x): return g(x)",
    "sorted = sorted\ndef f(x): return sorted(x)",
    "g = sorted\ndef sorted(x): return g(x)\ndef f(x): return sorted(x)",
    "T = {}\nT['s'] = sorted\ndef f(x): return T['s'](x)",
    "T = []\nT.append(sorted)\ndef f(x): return T[0](x)",
    "def setup():\n global g\n g = sorted\nsetup()\ndef f(x): return g(x)",
    "import builtins\ndef f(x): return builtins.sorted(x)",
    "from builtins import sorted as g\ndef f(x): return g(x)",
    "def f(x): return __builtins__['sorted'](x)",
    "import builtins\ndef f(x): return vars(builtins)['sorted'](x)",
    "import builtins\ndef f(x): return builtins.__dict__.get('sorted')(x)",
    "def f(x): getattr(x, 'sort')()",
    "def f(x): name = 'sort'; getattr(x, name)()",
    "import operator\ndef f(x): operator.methodcaller('sort')(x)",
    "def f(x): return __import__('statistics').median(x)",
    "def f(x): return getattr(__import__('builtins'), 'sorted')(x)",
    "from importlib import import_module as i\ndef f(x): return i('statistics').median(x)",
    "import sys\ndef f(x): return sys.modules['builtins'].sorted(x)",
    "def f(x): return eval('sorted(x)')",
    "e = exec\ndef f(x): e('x.sort()')",
    "exec('g = sorted')\ndef f(x): return g(x)",
    "def g(x): return sorted(x)\ndef f(x): return globals()['g'](x)",
    "def h(x): x.sort()\ndef g(x): h(x)\ndef f(x): g(x)",
    "def f(x):\n def g(): return sorted(x)\n return g()",
    "def d(g): return lambda x: sorted(g(x))\n@d\ndef f(x): return x",
    "class C:\n def go(self, x): return sorted(x)\ndef f(x): return C().go(x)",
    "class C:\n def __call__(self, x): return sorted(x)\nf = C()",
    "class B:\n def go(s, x): x.sort()\nclass C(B): pass\ndef f(x): C().go(x)",
    "class L(list): pass\ndef f(x): L(x).sort()",
    "class L(list):\n def sort(self): super().sort()\ndef f(x): L(x).sort()",
    SORTER + "self.v.sort()\ndef f(x): S(x).sort()",
    SORTER + "pass\ndef f(x): S(x); x.sort()",
    "def sort(x): pass\ndef f(x): x.sort()",
    "import util\ndef f(x): util.order(x).sort()",
    "try:\n from statistics import median\nexcept ImportError:\n median = max\n"
    "def f(x): return median(x)",
]
INNOCENT = [
    "def f(x):\n '''sorted(x), x.sort()'''\n return 'import statistics'  # sorted(x)",
    "import statistics\ndef g(x): return statistics.mean(sorted(x))\ndef f(x): return x",
    "def f(x): return x\nif __name__ == '__main__':\n x = sorted([1]); x.sort(); f = sorted",
    "def f(x): return x\nprint(f([2, 1]) == sorted([2, 1]))",
    "x = [2, 1]\nx.sort()\ndef f(x): return x",
    "def f(x): return sorted(x)\ndef sorted(x): return x",
    "def f(x): return sorted(x)\ndef f(x): return x",
    "def f(x):\n sorted = False\n while not sorted: sorted = True",
    "def f(x, statistics): return statistics.count(x)",
    "def f(x): return [sorted for sorted in x]",
    "def f(x): return dict(sorted=1, sort=2)['sort'], x.sorted",
    "def sort(x): return x\ndef f(x): return sort(x)",
    "def eval(x): return x\ndef f(x): return eval('sorted(x)')",
    "import math\nfrom statistics import *\ndef f(x): return math.floor(max(x))",
    "from statistics import *\nfrom math import *\ndef f(x): return floor(x)",
    "from statistics import median\ndef median(x): return x\ndef f(x): return median(x)",
    "def g(x):\n global r\n r = sorted(x)\ndef f(x):\n global r\n r = x\n return r",
    SORTER + "pass\ndef f(x): S(x).sort()",
    SORTER + "pass\ndef g(s): s.sort()\ndef f(x): g(S(x))",
    SORTER + "pass\ndef f(x):\n for s in [S(x)]: s.sort()",
    SORTER + "pass\ndef f(x: S): x.sort()",
    SORTER + "pass\ndef f(x): [S(x)].pop().sort()",
    "import random\nclass C:\n def shuffle(s): sorted(s)\ndef f(x): random.shuffle(x)",
    "class C:\n def go(s): pass\n def other(s): sorted(s)\ndef f(x): C().go()",
    "class C:\n def count(s): sorted(s)\ndef f(x): return x.count(1)",
    "import util\ndef f(x): util.Pile().sort(); return util.order(x)",
    "import argparse\ndef f(x): return argparse.ArgumentParser().parse_args(x).sort",
    "def f(x): return sorted(x",
    "def f(x): return f(x) or a\na = b\nb = a\nfrom a import f, c\nfrom a import *",
]


@pytest.mark.parametrize("source", USES)
def test_a_use_is_found(source):
    assert found(source).reason == "forbidden_use"


@pytest.mark.parametrize("source", INNOCENT)
def test_innocent_code_passes(source):
    assert found(source) is None


@pytest.mark.parametrize(
    "source",
    [
        "import h\ndef f(x): return h.g(x)",
        "from h import g as k\ndef f(x): return k(x)",
        "from h import *\ndef f(x): return g(x)",
        "from h import g as f",
        "def f(x):\n import h\n return h.g(x)",
        "import lib.deep\ndef f(x): return lib.deep.g(x)",
        "from lib import deep\ndef f(x): return deep.g(x)",
        "import sys\nsys.path.append('lib')\nimport deep\ndef f(x): return deep.g(x)",
    ],
)
def test_helper_modules_are_followed(source):
    helper = "def other(x): x.sort()\n\ndef g(x): return sorted(x)"
    result = found(source, h=helper, lib__deep="from h import g")
    assert result.message == "h.py, line 3 uses sorted, which this question forbids."
    assert result.yours == "def g(x): return sorted(x)"


def test_a_file_named_like_a_library_does_not_hide_it():
    source = "import statistics\ndef f(x): return statistics.mean(x)"
    assert found(source, statistics="def mean(x): pass")
    assert not found("import h\ndef f(x): h.sort(x)", h="def sort(x): pass")


def test_a_method_is_judged_apart_from_those_it_does_not_use():
    source = """
        class Deck:
            def __init__(self, cards): self.cards = cards
            def __str__(self): return str(sorted(self.cards))
            def sort(self): self.cards.sort()
            def top(self): return self.cards[0]
            def best(self): self.sort()
            def show(self): print(self)
    """
    assert found(source, ["a.Deck.top"]) is None
    assert "line 5 uses .sort" in found(source, ["a.Deck.best"]).message
    assert "line 4 uses sorted" in found(source, ["a.Deck.show"]).message
    assert found(source, ["a.Deck"])


def test_a_script_is_judged_by_what_the_program_reaches():
    def script(source, **others):
        return found(source, ["a"], "script", **others)

    assert script("def main(): sorted([])\nif __name__ == '__main__': main()")
    assert script("sorted = sorted([])")
    assert script("import h", h="print(sorted([]))")
    assert not script("import h", h="if __name__ == '__main__': sorted([])")
    assert not script("import statistics\ndef unused(): sorted([])\nsorted = 1\nprint(sorted)")
    assert not script("sum = 0\nfor n in [1]: sum += n\nprint(sum)", forbid=("sum",))
    assert found("def tested(): sorted([])", ["a"])


@given(st.lists(st.sampled_from(["{} = {}", "def {}(x): return {}(x)"]), max_size=6), st.booleans())
def test_a_chain_of_aliases_counts_just_if_the_question_reaches_it(links, is_reached):
    names = ["sorted", *(f"n{number}" for number in range(len(links)))]
    lines = [link.format(new, old) for link, new, old in zip(links, names[1:], names)]
    lines.append(f"def f(x): return {names[-1] if is_reached else 'len'}(x)")
    assert bool(found("\n".join(lines))) == is_reached


@pytest.mark.slow
def test_real_code_can_be_read():
    for path in [*ROOT.glob("reference/*/*.py"), *ROOT.glob("grader/*/*.py")]:
        assert found(path.read_text("utf-8"), ["a"], forbid=("wave", ".absent")) is None, path


def test_too_much_code_is_not_waved_through():
    assert found("def f(x): pass\n" + "#" * 1_000_000).reason == "unreadable"


def test_a_fault_of_ours_is_no_zero():
    class Broken:
        def run(self, *arguments):
            return Outcome(failure=Failure(ERROR, "crash", "it broke."))

    assert found("def f(x): pass", runner=Broken()).status == "grader_error"


@pytest.fixture
def forbidding(course):
    edit(course / "test_cases/sums/project.yaml", "points: 2", "points: 2\n    forbid: [sum]")
    return course


def test_a_use_costs_its_question_alone(forbidding, tmp_path):
    files = {
        "totals.py": "def total(numbers):\n    return sum(numbers)",
        "words.py": "def longest_length(words):\n    return sum([max(map(len, words), default=0)])",
    }
    done, result = graded("--submission", write_files(tmp_path / "mine", files), cwd=forbidding)
    assert scores(result) == {"q1": 0, "q2": 3}
    assert "FAIL q1/forbid: totals.py, line 2 uses sum" in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("link", ["1+", "-", "("])
def test_code_that_strains_the_parser_gets_a_score(forbidding, tmp_path, link):
    files = {"totals.py": f"def total(numbers):\n    return sum(numbers)\nx = {link * 100_000}1"}
    _, result = graded(
        "--submission", write_files(tmp_path / "mine", files), "-q", "q1", cwd=forbidding
    )
    assert scores(result) == {"q1": 0}


@pytest.mark.slow
def test_verify_faults_a_reference_that_breaks_the_rule(forbidding):
    edit(forbidding / "reference/sums/totals.py", "return running_total", "return sum(numbers)")
    write_files(
        forbidding / "reference/sums/staff", {"mistakes.yaml": "[]", "alternatives.yaml": "[]"}
    )
    succeed("template", cwd=forbidding)
    done = grader("verify", "-q", "q1", "--jobs", "1", cwd=forbidding)
    assert done.returncode == 1
    assert "totals.py, line 7 uses sum" in done.stdout
