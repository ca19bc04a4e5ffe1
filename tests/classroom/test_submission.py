"""Finding a student's files in whatever they handed in."""

import io
import stat
import subprocess
import sys
import tarfile
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.errors import UserError
from grader.submission.find import assemble, read_submission
from grader.submission.members import Member, UnreadableSubmission
from tests.classroom.fixtures import REPOSITORY, write_tree, zipped

WORK, STUB = b"x = 1\n", b"raise NotImplementedError\n"


def read(tmp_path, files, wanted=("search.py",), **options):
    """The same files as a folder and as a zip, which must give the same submission."""
    (tmp_path / "in.zip").write_bytes(zipped(files))
    from_zip = read_submission(tmp_path / "in.zip", wanted, ["frontiers.py"], **options)
    folder = write_tree(tmp_path / "in", files)
    assert read_submission(folder, wanted, ["frontiers.py"], **options).files == from_zip.files
    return from_zip


@pytest.mark.parametrize(
    "files",
    [
        {"search.py": WORK},
        {"a/b/search.py": WORK, "__MACOSX/a/b/._search.py": b"\0", "a/notes.txt": b""},
        {"Search.PY": WORK},
        {"search (1).py": WORK},
        {"search.py.txt": WORK},
        {"grader/search.py": WORK},
        {"outer.zip": zipped({"inner.zip": zipped({"p/search.py": WORK})})},
        {"search.py": WORK, "stale.zip": zipped({"search.py": b"old"})},
        {"search.py": WORK, "backup/search.py": b"old"},
        {"search.py": WORK, "broken.zip": b"PK"},
        {"search.py": STUB, "mine/search.py": WORK},
        {"search.py": STUB, "mine.zip": zipped({"search.py": WORK})},
        {"search.py": WORK, "env/pyvenv.cfg": b"", "env/lib/search.py": b"other"},
        {"search.py": WORK, ".venv/lib/search.py": b"other"},
    ],
)
def test_the_work_is_found(tmp_path, files):
    assert read(tmp_path, files, template={"search.py": STUB}).files["search.py"] == WORK


def test_a_whole_handout_gives_only_the_students_modules(tmp_path):
    ours = ["grader.py", "frontiers.py", "grader/__init__.py", "grader/search.py"]
    ours += ["worlds/__init__.py", "worlds/search.py", "test_cases/search/drivers.py"]
    theirs = {"search.py": WORK, "util.py": b"u", "helpers/queues.py": b"q"}
    files = dict.fromkeys(ours, b"ours") | theirs | {"handout.json": b'{"digest": "abc"}'}
    submission = read(tmp_path, {f"desktop/p1/{name}": text for name, text in files.items()})
    assert submission.files == theirs
    assert submission.stamp == {"handout": "abc"}


def test_sources_keep_their_bom_and_line_ends(tmp_path):
    source = b"\xef\xbb\xbfx = 1\r\n"
    assert read(tmp_path, {"search.py": source, "z/search.py": WORK}).files["search.py"] == source


def test_a_missing_file_is_a_note(tmp_path):
    submission = read(tmp_path, {"search.py": WORK}, ("search.py", "food.py"))
    assert list(submission.files) == ["search.py"]
    assert submission.notes == ("food.py was not handed in.",)


def test_in_place_ignores_copies_and_zips(tmp_path):
    files = {"search.py": STUB, "try/search.py": WORK, "food.zip": zipped({"food.py": WORK})}
    files |= {"search (1).py": b"1", "search-2.py": b"2", "try/food-1.py": WORK}
    folder = write_tree(tmp_path, files)
    submission = read_submission(folder, ["search.py", "food.py"], in_place=True)
    assert (submission.files, submission.folder) == ({"search.py": STUB}, folder)


def test_paths_that_lead_outside_stay_inside(tmp_path):
    (tmp_path / "in.zip").write_bytes(zipped({"../../search.py": WORK, "/util.py": b"u"}))
    files = read_submission(tmp_path / "in.zip", ["search.py"]).files
    assert files == {"search.py": WORK, "util.py": b"u"}


def test_a_tar_is_read(tmp_path):
    with tarfile.open(tmp_path / "in.tar.gz", "w:gz") as tar:
        tar.add(write_tree(tmp_path / "p", {"search.py": WORK}), "p")
    assert read_submission(tmp_path / "in.tar.gz", ["search.py"]).files == {"search.py": WORK}


def encrypted():
    data = bytearray(zipped({"search.py": WORK}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


def linked():
    buffer, info = io.BytesIO(), zipfile.ZipInfo("search.py")
    info.external_attr = (stat.S_IFLNK | 0o777) << 16
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(info, "../reference/search.py")
    return buffer.getvalue()


def nested(depth):
    return zipped({"again.zip": nested(depth - 1)} if depth else {"search.py": WORK})


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"search.py": WORK})[:40], "corrupt"),
        (encrypted, "encrypted"),
        (linked, "symbolic link"),
        (lambda: zipped({"search.py": b" " * (8 << 20)}), "limit of 4 MB"),
        (lambda: zipped({"search.py": WORK}, zipfile.ZIP_BZIP2), "unusual method"),
        (lambda: zipped({"a/search.py": WORK, "b/search.py": b"y"}), "a/search.py and .*b/search"),
        (lambda: zipped({"search.py": WORK, "Search.py": b"y"}), "different copies"),
        (lambda: zipped({"work.rar": b"Rar!"}), "use zip"),
        (lambda: nested(12), "limit of 10 archives"),
        (lambda: zipped({"search.py": WORK} | {f"m{n}.py": b"" for n in range(1001)}), "1,000"),
    ],
)
def test_what_cannot_be_graded_names_its_cause(tmp_path, make, cause):
    (tmp_path / "in.zip").write_bytes(make())
    with pytest.raises(UnreadableSubmission, match=cause):
        read_submission(tmp_path / "in.zip", ["search.py"])


def test_links_in_a_folder_are_never_followed(tmp_path):
    secret = write_tree(tmp_path / "secret", {"search.py": b"answer", "util.py": b"answer"})
    folder = write_tree(tmp_path / "in", {"search.py": WORK})
    (folder / "util.py").symlink_to(secret / "util.py")
    (folder / "more").symlink_to(secret)
    assert read_submission(folder, ["search.py"]).files == {"search.py": WORK}
    (folder / "search.py").write_bytes(b"import util\n")
    with pytest.raises(UnreadableSubmission, match="util.py is a symbolic link"):
        read_submission(folder, ["search.py"])


def test_a_wrong_path_is_no_fault_of_the_submission(tmp_path):
    with pytest.raises(UserError, match="not a folder or a file"):
        read_submission(tmp_path / "typo", ["search.py"])


@settings(max_examples=300)
@given(st.lists(st.tuples(st.integers(0, 10_000), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_damaged_zip_gives_the_true_source_or_a_cause(damage):
    data = bytearray(zipped({"p/search.py": WORK * 20, "p/util.py": b"u"}))
    for position, byte in damage:
        data[position % len(data)] = byte
    try:
        files = assemble([Member(("in.zip",), lambda size: bytes(data))], ["search.py"]).files
    except UnreadableSubmission:
        return
    assert files.get("search.py", WORK * 20) == WORK * 20


def test_a_plain_folder_needs_no_archive_module(tmp_path):
    script = (
        "import pathlib, sys; loaded = set(sys.modules)\n"
        "from grader.submission.find import read_submission\n"
        "read_submission(pathlib.Path(sys.argv[1]), ['search.py'], in_place=True)\n"
        "print(*set(sys.modules) - loaded)"
    )
    folder = write_tree(tmp_path, {"search.py": WORK, "packed.zip": zipped({"search.py": WORK})})
    output = subprocess.check_output([sys.executable, "-c", script, folder], cwd=REPOSITORY)
    assert b"grader.submission.members" in output.split()
    assert not {b"zipfile", b"tarfile", b"gzip", b"hashlib"} & set(output.split())
