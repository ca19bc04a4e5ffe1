"""Telling whose each file of a bulk download is."""

from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.classroom.intake.downloads import open_download, sort_members
from grader.classroom.intake.matching import match_uploads, start_mapping
from grader.classroom.lms.rosters import read_roster
from grader.classroom.people import Directory
from grader.errors import UserError
from grader.submission.members import Member
from tests.classroom.fixtures import DOWNLOADS, ROSTERS, write_tree, zipped


def listing(names, known=()):
    members = [Member(tuple(name.split("/")), lambda size: b"") for name in names]
    return sort_members(members, ["sums.py"], lambda text: text in known)


def files_of(upload):
    return [member.path for attempt in upload.attempts.values() for member in attempt.members]


def owners(tmp_path, files, roster, mapping=None):
    write_tree(tmp_path, {"roster.csv": roster, "download.zip": zipped(files)})
    if mapping:
        write_tree(tmp_path, {"mapping.csv": mapping})
    roster = read_roster(tmp_path / "roster.csv")
    known = Directory(roster.students).with_any_id
    with open_download(tmp_path / "download.zip", ["sums.py"], known) as download:
        matches = match_uploads(download, roster, tmp_path / "mapping.csv")
    start_mapping(matches, tmp_path / "mapping.csv")
    return {
        match.upload.label: [student.id for student in match.students if match.on_roster]
        for match in matches
    }


WORDS = st.text("abzéñ李", min_size=1, max_size=6)
NUMBERS = st.integers(100, 10**8).map(str)
FILES = st.sampled_from(["sums.py", "my_helper.py", "a - b.zip", "2026_10_notes.txt"])
TIMES = st.datetimes(datetime(2020, 1, 1), datetime(2040, 1, 1)).map(
    lambda time: time.replace(second=0, microsecond=0, fold=0)
)


@given(WORDS, st.sampled_from(["", "_1", "_b", "7"]), st.booleans(), NUMBERS, NUMBERS, FILES)
def test_canvas_names(word, suffix, late, user, attachment, file):
    repeated = file.replace(".py", "-3.py")
    download = listing([f"{word}{suffix}_{'LATE_' * late}{user}_{attachment}_{repeated}"])
    [upload] = download.uploads
    assert (download.lms, upload.label, upload.name) == ("canvas", user, word + suffix)
    assert (upload.marked_late, files_of(upload)) == (late, [file])


@given(st.lists(WORDS, min_size=1, max_size=3), NUMBERS, st.sampled_from(["/", "_/", "_"]), FILES)
def test_moodle_names(words, participant, joint, file):
    prefix = f"{' '.join(words)}_{participant}_assignsubmission_file{joint}"
    download = listing([prefix + file])
    [upload] = download.uploads
    assert (download.lms, upload.label, files_of(upload)) == ("moodle", participant, [file])
    assert upload.feedback_prefix == prefix


@given(
    st.lists(WORDS, min_size=1, max_size=3),
    st.sampled_from([" ", " - "]),
    NUMBERS,
    TIMES,
    st.sampled_from(
        ["%b %d, %Y {}%M %p", "%d %B %Y {}%M %p", "%b %d, %Y {}:%M %p", "%d %B %Y %H%M"]
    ),
    st.sampled_from(["/", " - "]),
    FILES,
)
def test_brightspace_names(words, space, user, time, pattern, joint, file):
    stamp = time.strftime(pattern).format(time.hour % 12 or 12)
    download = listing([f"{user}-55 - {space.join(words)} - {stamp}{joint}{file}"])
    [upload] = download.uploads
    assert (download.lms, upload.name, files_of(upload)) == (
        "brightspace",
        space.join(words),
        [file],
    )
    assert [attempt.time for attempt in upload.attempts.values()] == [time]


@given(
    st.sampled_from(["Sums", "P_1", "a_b c_"]),
    st.sets(st.from_regex(r"s(_[ab]{1,2}){0,2}", fullmatch=True), min_size=1, max_size=4),
    TIMES,
    FILES,
)
def test_blackboard_names(title, users, time, file):
    names = [f"{title}_{user}_attempt_{time:%Y-%m-%d-%H-%M-%S}_{file}" for user in users]
    download = listing(names, users)
    assert download.lms == "blackboard"
    assert {each.label: files_of(each) for each in download.uploads} == {u: [file] for u in users}


@given(st.lists(st.text("a1_- ./LATE", min_size=1, max_size=20), max_size=5))
def test_no_file_is_lost_or_counted_twice(folders):
    names = {"/".join([*filter(None, folder.split("/")), "sums.py"]) for folder in folders}
    download = listing(sorted(names))
    assert sum(len(files_of(each)) for each in download.uploads) + len(download.ignored) == len(
        names
    )


@pytest.mark.parametrize(
    ("download", "roster", "expected"),
    [
        ("blackboard", "csv", {"slee": ["0071"], "slee2": ["0072"], "z_pena": ["0073"]}),
        ("plain", "canvas", {"71": ["501"], "SLEE2": ["502"], "z_pena": ["503"]}),
        ("plain", "moodle", {"71": [], "SLEE2": ["902"], "z_pena": ["903"]}),
    ],
)
def test_a_download_matches_another_kind_of_roster(tmp_path, download, roster, expected):
    assert owners(tmp_path, DOWNLOADS[download], ROSTERS[roster]) == expected


@pytest.mark.parametrize("lms", ["brightspace", "canvas", "moodle"])
def test_namesakes_without_shared_ids_are_never_guessed(tmp_path, lms):
    assert sorted(owners(tmp_path, DOWNLOADS[lms], ROSTERS["csv"]).values()) == [[], [], ["0073"]]
    text = (tmp_path / "mapping.csv").read_text(encoding="utf-8")
    assert text.count("could be Sam Lee (0071) slee or Sam Lee (0072)") == 2


def test_two_namesakes_for_one_roster_row_are_never_guessed(tmp_path):
    given = tmp_path, DOWNLOADS["brightspace"], "id,name\n1,Sam Lee\n"
    assert owners(*given) == {"3001": [], "3002": [], "3003": []}
    assert "one of 2 uploads" in (tmp_path / "mapping.csv").read_text(encoding="utf-8")
    assert owners(*given, "submission,student\n3002,1\n") == {"3001": [], "3002": ["1"], "3003": []}
    assert not any(owners(*given, "submission,student\n3001,1\n3002,1\n").values())


def test_a_mapping_settles_namesakes_and_groups(tmp_path):
    mapping = "Submission;Student\n3001;71\n3001;nabara\n3002;IGNORE\n"
    assert owners(tmp_path, DOWNLOADS["brightspace"], ROSTERS["csv"], mapping) == {
        "3001": ["0071", "0074"],
        "3003": ["0073"],
    }


@pytest.mark.parametrize(
    ("row", "cause"),
    [("3001,nobody", "no student"), ("3001,Sam Lee", "could be"), ("3010,71", "no submission")],
)
def test_a_wrong_mapping_names_its_line(tmp_path, row, cause):
    with pytest.raises(UserError, match=f"line 2: .*{cause}"):
        owners(tmp_path, DOWNLOADS["brightspace"], ROSTERS["csv"], f"submission,student\n{row}\n")


def test_a_dropped_students_work_does_not_go_to_a_namesake(tmp_path):
    files = {"abarangozi_777_1000_sums.py": ""}
    assert owners(tmp_path, files, ROSTERS["canvas"]) == {"777": []}


def test_a_moodle_teams_number_is_not_taken_for_a_participants(tmp_path):
    files = {"Owls_901_assignsubmission_file/sums.py": ""}
    assert owners(tmp_path, files, ROSTERS["moodle"]) == {"901": []}
    with_teams = "Identifier,Full name,Group,Grade,Last modified (grade)\n" + "".join(
        f"Participant {number},{name},{team},,-\n"
        for number, name, team in [(901, "A B", "Bats"), (902, "C D", "Owls"), (903, "E F", "Owls")]
    )
    assert owners(tmp_path, files, with_teams) == {"901": ["902", "903"]}


def test_blind_marking_matches_by_number(tmp_path):
    files = {"Participant_902_assignsubmission_file/sums.py": ""}
    assert owners(tmp_path, files, ROSTERS["moodle"]) == {"902": ["902"]}


def test_names_in_a_zip_that_does_not_declare_utf8(tmp_path):
    data = zipped({"3003-88 - Zo@@ - Mar 4, 2026 805 AM/sums.py": ""})
    (tmp_path / "d.zip").write_bytes(data.replace(b"Zo@@", "Zoë".encode()))
    with open_download(tmp_path / "d.zip", ["sums.py"], lambda text: False) as download:
        assert download.uploads[0].name == "Zoë"
