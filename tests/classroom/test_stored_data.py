import base64
from random import Random

import pytest

from tests.classroom.fixtures import RIGHT, grader, make_course, write_tree
from tests.support import edit


@pytest.mark.slow
def test_code_that_holds_a_table_goes_before_the_staff(tmp_path):
    course = make_course(tmp_path)
    edit(
        course / "test_cases/sums/project.yaml", "title: Total", "title: Total, most_constants: 99"
    )
    packed = base64.b64encode(Random(0).randbytes(600))
    download = {
        "plain/sums.py": f"# {'-' * 90}\n" * 20 + RIGHT,
        "table/sums.py": f"WEIGHTS = {list(range(200))}\n{RIGHT}",
        "helper/sums.py": f"import model\n{RIGHT}",
        "helper/model.py": f"PACKED = {packed}",
    }
    write_tree(course / "download", download)
    output = grader(course, "class", "download", "-o", "run", "--jobs", 1, status=None)
    assert "sums.py holds about 20" in output and "model.py holds about" in output
    rows = (course / "run/grades.csv").read_text("utf-8-sig").splitlines()
    assert [row.split(",")[0] for row in rows if "needs attention" in row] == ["helper", "table"]
    settled = "student,question,score,reason\ntable,q2,3,fine\nhelper,q2,0,a stored model\n"
    write_tree(course, {"run/adjustments.csv": settled})
    assert "3 grades" in grader(course, "export", "run", "--to", "csv", "-o", "out.csv")
