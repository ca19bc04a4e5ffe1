"""Notebooks, from the reference to a class run."""

import csv
import json
import shutil
import zipfile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from grader.submission.magics import plain_python
from grader.worker.notebooks import parse_source
from tests.student.handouts import LONGEST, TOTAL, python, student
from tests.support import ROOT, edit, graded, grader, scores, succeed, write_files

pytestmark = pytest.mark.slow
AVERAGE = (
    "def moving_average(v, w):\n    return [sum(v[i:i + w]) / w for i in range(len(v) - w + 1)]"
)
SPELL = """\
def longest_spell(values, least):
    return max(map(len, "".join("x" if v >= least else " " for v in values).split(" ")))"""
REFERENCE = "reference/weather/weather.ipynb"


def notebook(*cells):
    cells = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    return nbformat.writes(new_notebook(cells=cells)).encode("utf-8")


def change(path, alter):
    book = nbformat.read(path, 4)
    alter(book)
    nbformat.write(book, path)


@pytest.fixture
def weather(tmp_path):
    return shutil.copytree(ROOT / "examples/notebook", tmp_path / "weather course")


def grade(course, *cells):
    work = write_files(course.parent / "work", {"weather.ipynb": notebook(*cells)})
    done, result = graded("--submission", work, cwd=course)
    return done.stdout, scores(result)


def test_the_example_verifies(weather):
    succeed("verify", "--jobs", 1, cwd=weather)


def test_magics_and_demonstrations_cost_nothing(weather):
    shown = new_output("display_data", {"image/png": "A" * 30_000_000})
    _, earned = grade(
        weather,
        "%matplotlib inline\n!pip install seaborn\nimport seaborn\nimport math\nlen?",
        "%%bash\nls -l | wc",
        "from grader.notebook import check\nname = input()\nrows = open('absent.csv').read()",
        f"%%time\nexit()\ncheck('q1')\n{AVERAGE}",
        new_code_cell("def spin(n):\n    while n: pass\nprint(spin(1))", outputs=[shown]),
        new_code_cell("while True: pass", metadata={"tags": ["skip-execution"]}),
        "this is (not Python",
        f"known = []\ndef fill(): known.append(math.pi)\nfill()\n{SPELL} * len(known)",
    )
    assert earned == {"q1": 2, "q2": 3}


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        (["x = 1\ndef moving_average(v, w)\n    pass"], "error in weather.ipynb, cell 2, line 2"),
        (
            ["a = 1 / 0", "b = a", "def moving_average(v, w): return b"],
            "this needs weather.ipynb, cell 2, where your code raised ZeroDivisionError",
        ),
        (["moving_average = {}[1]"], "needs weather.ipynb, cell 2, where your code raised KeyE"),
        (["", "def moving_average(v, w):\n    v[99]"], '"weather.ipynb, cell 3", line 2, in mov'),
    ],
)
def test_a_failing_cell_is_named_and_costs_only_what_needs_it(weather, cells, said):
    printed, earned = grade(weather, new_markdown_cell("Mine"), *cells, SPELL)
    assert earned == {"q1": 0, "q2": 3} and said in printed


@pytest.mark.parametrize(
    "code", ["a = (7\n  % 4\n  != 2)", 's = """\n%d\n!x\n"""', "a = 7 \\\n  % 4", "a = 1  # why?"]
)
def test_python_that_looks_like_a_magic_is_kept(code):
    assert plain_python(f"{code}\n!ls", "a.py") == f"{code}\npass  # !ls"


def test_all_that_can_run_can_be_inspected():
    tree = parse_source(b'"%% cell 1"\nbroken(\n"%% cell 4"\nimport os\n')
    assert [(node.names[0].name, node.lineno) for node in tree.body] == [("os", 4)]


def test_the_template_has_no_solution_or_output(weather):
    def add_secrets(book):
        book.cells[4].outputs = [new_output("stream", text="SECRET")]
        book.metadata.widgets = {"state": "SECRET"}
        book.cells += [
            new_markdown_cell("Why?\n=== BEGIN SOLUTION ===\nSECRET\n=== END SOLUTION ==="),
            new_markdown_cell("SECRET", metadata={"nbgrader": {"solution": True}}),
            new_code_cell("### BEGIN HIDDEN TESTS\nassert 'SECRET'\n### END HIDDEN TESTS"),
            new_code_cell("# BEGIN SOLUTION\nanswer = 'SECRET'\n# END SOLUTION"),
        ]

    change(weather / REFERENCE, add_secrets)
    succeed("template", cwd=weather)
    text = (weather / "student_template/weather/weather.ipynb").read_text("utf-8")
    nbformat.validate(json.loads(text))
    assert "SECRET" not in text and "starts" not in text and "%time" in text
    change(weather / REFERENCE, lambda book: book.cells.append(new_code_cell("x = 1 # SOLUTION")))
    assert "cell 13: what `# SOLUTION` marks" in grader("template", cwd=weather).stderr


def test_a_solution_copied_into_the_text_does_not_ship(weather):
    def copy(book):
        book.cells[0].source = book.cells[6].source.replace("SOLUTION", "")

    change(weather / REFERENCE, copy)
    done = grader("handout", "-o", weather.parent / "out", cwd=weather)
    assert "weather.ipynb holds solution text" in done.stderr and "cell 7" in done.stderr


def test_a_student_checks_updates_and_packs(weather, tmp_path):
    def solve(book):
        book.cells[3].source = AVERAGE.replace(
            "v, w):", "values, width):\n    v, w = values, width"
        )
        book.cells[3].outputs = [new_output("stream", text="kept")]
        book.cells.insert(2, new_code_cell("import seaborn\nseaborn.set()"))

    home = tmp_path / "handout"
    succeed("handout", "-o", home, cwd=weather)
    change(home / "weather.ipynb", solve)
    cell = "from grader.notebook import check; check('q1'); check(2)"
    printed = python(home, "-c", cell, capture_output=True, text=True).stdout
    assert "2/2 points" in printed and "longest_spell() in weather.ipynb, cell 8, line 4" in printed

    edit(weather / REFERENCE, "q2: Warm spell", "q2: A warm spell")
    succeed("handout", "-o", tmp_path / "new.zip", cwd=weather)
    assert "keeps your code" in student(home, "update", tmp_path / "new.zip").stdout
    book = nbformat.read(home / "weather.ipynb", 4)
    assert book.cells[4].outputs[0].text == "kept" and "A warm spell" in book.cells[6].source

    packed = student(home, "pack")
    assert packed.returncode == 0 and "Not written yet: longest_spell" in packed.stdout
    with zipfile.ZipFile(home / "submission.zip") as archive:
        assert archive.read("weather.ipynb") == (home / "weather.ipynb").read_bytes()
    _, result = graded("--submission", home / "submission.zip", cwd=weather)
    assert scores(result) == {"q1": 2, "q2": 0} and not result["notes"]


def run_class(course, uploads):
    download, run = write_files(course.parent / "download", uploads), course.parent / "run"
    succeed("class", download, "-o", run, "--jobs", 1, cwd=course)
    succeed("similar", run, cwd=course)
    with open(run / "grades.csv", encoding="utf-8-sig") as file:
        return {row["id"].removeprefix("unmatched-"): row for row in csv.DictReader(file)}


def outcomes(rows):
    return {name: row["score"] or row["status"] for name, row in rows.items()}


def test_a_class_hands_in_notebooks_for_python_files(course):
    stub = (course / "student_template/sums/totals.py").read_bytes()
    both, wrong = notebook(TOTAL, LONGEST), notebook("def total(numbers): return 1")
    rows = run_class(
        course,
        {
            "named/totals.ipynb": notebook(TOTAL),
            "untitled/totals.py": stub,
            "untitled/Untitled.ipynb": both,
            "untitled/lecture.ipynb": notebook("print(1)"),
            "scratch/totals.py": TOTAL,
            "scratch/totals.ipynb": wrong,
            "renamed/totals.py": notebook(TOTAL),
            "loose_totals.ipynb": notebook(f"%%writefile totals.py\n{TOTAL}"),
            "two/a.ipynb": both,
            "two/b.ipynb": wrong,
            "cut/totals.py": stub,
            "cut/totals.ipynb": both[:99],
        },
    )
    assert outcomes(rows) == {
        **dict.fromkeys(["named", "scratch", "renamed", "loose"], "2"),
        **dict.fromkeys(["two", "cut"], "unreadable"),
        "untitled": "5",
    }
    assert "a.ipynb or b.ipynb" in str(rows["two"]) and "is damaged" in str(rows["cut"])


def test_a_class_hands_in_a_notebook_project(weather):
    stub = (weather / "student_template/weather/weather.ipynb").read_bytes()
    uploads = {
        "ana/Weather (1).ipynb": notebook(AVERAGE, SPELL),
        "ben/weather.ipynb": stub,
        "ben/weather-Copy1.ipynb": notebook(AVERAGE),
        "cy/weather.py": SPELL,
        "di/weather.ipynb": stub,
        "di/weather copy.ipynb": stub,
    }
    assert outcomes(run_class(weather, uploads)) == {"ana": "5", "ben": "2", "cy": "3", "di": "0"}


def test_a_project_without_notebooks_loads_none_of_this(handout):
    done = python(handout, "-X", "importtime", "grader.py", capture_output=True, text=True)
    assert "grader.submission.find" in done.stderr
    assert "nbformat" not in done.stderr and "notebooks" not in done.stderr
