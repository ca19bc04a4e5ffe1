"""`grader contest`: the schedule, the ratings, single games, and the whole command."""

import csv
import json
import zipfile
from collections import Counter
from random import Random

import pytest

from benchmarks.contest import make_run
from grader.contest.ratings import Outcome, rate
from grader.contest.schedule import default_rounds, pairings
from grader.course.loading import load_course, load_project
from grader.judge.grading import Judge
from grader.play.match import play_match, replay
from grader.play.offers import match_of
from grader.submission.find import read_work
from tests.play.conftest import PATIENCE
from tests.support import ROOT, grader, succeed, write_files

PROJECT = load_project(load_course(ROOT), "multiagent")
HOUSE = "from worlds.house import ShyRambler as Forager, Wanderers as Chasers\n"


def acting(body):
    lines = ["import os, time", "class Forager:", "    def __init__(self, maze): pass"]
    return "\n".join([*lines, "    def act(self, state):", f"        {body}", "Chasers = Forager"])


@pytest.fixture(scope="module")
def judges():
    with Judge(PROJECT, confined=True) as one, Judge(PROJECT, confined=True) as other:
        yield one, other


def game(judges, *sources, seed=1):
    return play_match(judges, [{"entry.py": source.encode()} for source in sources], seed)


@pytest.mark.parametrize("fields", [[range(9), range(9)], [range(7), range(5, 8)], [[0], [0, 1]]])
def test_everyone_plays_in_every_round_and_nobody_against_themselves(fields):
    schedule = list(pairings(fields, 12, seed=3))
    assert schedule[: len(shorter := list(pairings(fields, 5, seed=3)))] == shorter
    assert all(one.sides[0] != one.sides[1] for one in schedule)
    for round in range(12):
        games = [one for one in schedule if one.round == round]
        assert len({one.seed for one in games}) == 1
        for side, field in enumerate(fields):
            able = {entry for entry in field if set(fields[1 - side]) - {entry}}
            assert {one.sides[side] for one in games} == able


def test_intervals_cover_the_truth_as_often_as_they_say():
    rng, covered, field = Random(0), Counter(), range(40)
    for seed in range(15):
        strength, ease = ([rng.gauss(0, 0.1) for _ in field] for _ in range(2))
        outcomes = [
            Outcome(a, b, one.round, 0.5 + strength[a] + ease[b] + rng.gauss(0, 0.2))
            for one in pairings([field, field], 10, seed)
            for a, b in [one.sides]
        ]
        for one in rate(field, outcomes):
            truth = 0.5 + strength[one.entry] + sum(ease) / len(ease)
            rank = 1 + sum(other > strength[one.entry] for other in strength)
            covered["points"] += one.low <= truth <= one.high
            covered["rank"] += one.best_rank <= rank <= one.worst_rank
    assert 0.92 < covered["points"] / 600 < 0.98 and covered["rank"] / 600 > 0.92
    assert default_rounds([range(102)] * 2) == 9


def test_an_easy_draw_earns_nothing_and_no_games_say_nothing():
    easy, hard = (
        [Outcome(entry, rival, n, points) for n in range(20) for entry in (own, 2)]
        for own, rival, points in ((0, 10, 0.9), (1, 11, 0.1))
    )
    ratings = {one.entry: one for one in rate(range(4), easy + hard)}
    assert ratings[0].points == pytest.approx(ratings[1].points, abs=0.03)
    assert ratings[3].high - ratings[3].low > 0.9
    assert [one.points for one in rate([0], [])] == [0.5]


def test_a_game_is_repeatable_and_its_replay_says_how_it_ended(judges):
    record = game(judges, HOUSE, HOUSE)
    assert record.forfeiter is None and 0 < record.points < 1
    assert (
        record.moves == game(judges, HOUSE, HOUSE).moves != game(judges, HOUSE, HOUSE, seed=2).moves
    )
    picture = replay(match_of(PROJECT), record, "")
    assert picture.caption.startswith(("Caught on move", "Out of moves after 100"))
    assert len(picture.frames) == 1 + (len(record.moves) + 1) // 2


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("raise ValueError('SECRET')", "crashed"),
        ("os._exit(0)", "crashed"),
        (f"open({str(ROOT / 'course.yaml')!r})", "crashed"),
        ("return 'SECRET'", "made an illegal move"),
        ("return {1}", "made an illegal move"),
        ("while True: pass", "ran out of time"),
    ],
)
def test_a_fault_forfeits_the_game_of_its_own_side(judges, side, body, cause):
    record = game(judges, *[acting(body), HOUSE][:: -1 if side else 1])
    assert (record.forfeiter, record.cause, record.points_of(side)) == (side, cause, 0)
    caption = replay(match_of(PROJECT), record, "").caption
    assert cause in caption and "SECRET" not in caption


@pytest.mark.slow
def test_the_clock_counts_the_whole_game(judges):
    burn = "end = time.process_time() + 0.06\n        while time.process_time() < end: pass"
    for delay in (burn, "time.sleep(0.8)"):
        record = game(judges, acting(f"{delay}\n        return state.actions()[0]"), HOUSE)
        assert record.cause == "ran out of time" and 2 <= len(record.moves) <= 10


def test_rivals_share_no_folder(judges):
    writer = acting("open('note', 'w').close(); return state.actions()[0]")
    reader = acting("assert not os.listdir(); return state.actions()[0]")
    assert game(judges, writer, reader).forfeiter is None


def test_an_entry_is_not_taken_for_misplaced_work(handout):
    notes = read_work(PROJECT, handout).notes
    assert not any("entry" in note for note in notes)
    write_files(handout, {"entry.py": "def evaluate(state):\n    return state.score\n"})
    work = read_work(PROJECT, handout)
    assert work.notes == notes and "entry.py" in work.files


@pytest.mark.slow
def test_a_student_starts_tries_and_packs_an_entry(handout):
    def student(*arguments):
        return grader(*arguments, cwd=handout, launcher=handout / "grader.py")

    assert "Add --new" in student("contest").stderr
    assert "The staff hold" in student("contest", "runs").stderr
    assert [student("contest", "--new").returncode for _ in range(2)] == [0, 2]
    done = student("contest", "--rounds", "2")
    assert done.returncode == 0 and done.stdout.count("Bramble") == 2, done.stderr
    assert (handout / "grader-contest.html").read_text("utf-8").count("<figure data-") == 8
    write_files(handout, {"entry.py": "import tricks\n" + HOUSE, "tricks.py": ""})
    student("pack")
    (packed,) = handout.glob("*.zip")
    assert {"entry.py", "tricks.py"} <= set(zipfile.ZipFile(packed).namelist())


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.slow
def test_a_contest_resumes_and_shows_only_nicknames(tmp_path):
    make_run(run := tmp_path / "run", 6, "")
    entries = {
        "s0": 'NICKNAME = "<b>Ace"\n' + HOUSE,
        "s1": "NICKNAME = '=bace'\nfrom worlds.house import Hunters as Chasers",
        "s2": "NICKNAME = 'Bumble (house)'\n" + acting("raise ValueError('SECRET')"),
        "s3": "def (",
        "s4": "",
    }
    write_files(run / "sources", {f"{id}/entry.py": text for id, text in entries.items()})
    (run / "sources/s5/entry.py").unlink()
    command, out = ("contest", run, "--rounds", 3, "--jobs", 1), run / "contest"
    first = succeed(*command).stdout
    assert first.startswith("5 entries") and "Anonymous, Anonymous (2)." in first
    key = {row["Students"]: row for row in table(out / "entrants.csv")}
    assert [key[id]["Nickname"] for id in ("s0", "s1", "s2")] == [
        "bAce",
        "bace (2)",
        "Bumble house",
    ]
    assert "SECRET" in key["s2"]["Problem"] and "yntax error" in key["s3"]["Problem"]
    standings = table(out / "standings.csv")
    assert Counter(row["Role"] for row in standings) == {"Forager": 4, "Chasers": 5}
    for row in standings:
        assert row["Forfeits"] == "0" or row["Nickname"] == "Bumble house"
    assert standings[3]["Nickname"] == "Bumble house"
    for name in ("standings.html", "standings.csv", "replays.html"):
        text = (out / name).read_text("utf-8")
        assert "SECRET" not in text and ">s0<" not in text and "Bramble" in text

    journal = out / "games.jsonl"
    journal.write_bytes(b"".join(journal.read_bytes().splitlines(keepends=True)[:-1])[:-9])
    assert "(2 played now)" in succeed(*command).stdout
    assert table(out / "standings.csv") == standings
    assert "(0 played now)" in succeed(*command, "--rename", "s0=Tame").stdout
    assert "Tame" in (out / "standings.html").read_text("utf-8")
    journal.write_text(json.dumps({"format": 2}))
    assert "format 2" in grader(*command).stderr


@pytest.mark.slow
def test_a_contest_runs_on_dask(tmp_path):
    from tests.classroom.test_dask import distributed, node

    make_run(run := tmp_path / "run", 1, HOUSE)
    file = str(tmp_path / "scheduler.json")
    with (
        node("scheduler", tmp_path),
        node("one", tmp_path),
        distributed.Client(scheduler_file=file, timeout=PATIENCE) as client,
    ):
        succeed("contest", run, "--rounds", 1, "--scheduler", client.scheduler.address)
    standings = table(run / "contest/standings.csv")
    assert len(standings) == 6 and all(r["Games"] != "0" == r["Forfeits"] for r in standings)
