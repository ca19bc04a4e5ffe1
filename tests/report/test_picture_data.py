"""Pictures as plain data."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.api.pictures import (
    MAX_FRAMES,
    Actor,
    Fill,
    Frame,
    Grid,
    Heat,
    Line,
    Node,
    Patch,
    Plot,
    Text,
    by_cell,
    from_data,
    to_data,
)
from grader.report.html.opening import opening_frame
from test_cases.replays import replay
from test_cases.scenery import THEME
from worlds.game import new_game

cells = st.tuples(st.integers(0, 9), st.integers(0, 9))
marks = st.one_of(
    st.builds(Fill, st.sets(cells), style=st.just("done"), label=st.text()),
    st.builds(Heat, st.dictionaries(cells, st.floats())),
    st.builds(Text, st.dictionaries(cells, st.text() | st.integers())),
    st.builds(Node, cells | st.text(), note=st.text()),
)


@given(st.lists(marks, max_size=3), st.text())
def test_pictures_survive_strict_json(some, title):
    data = to_data(Grid(title, 10, 10, marks=some, frames=[Frame(title, add=some)]))
    assert to_data(from_data(json.loads(json.dumps(data, allow_nan=False)))) == data


def test_arrays_become_plain_numbers():
    data = to_data(Grid("", 2, 1, marks=[Heat(by_cell(np.array([[0.5, np.nan]], "float32")))]))
    assert data["marks"][0]["values"] == [[[0, 0], 0.5], [[1, 0], "nan"]]


def test_an_unknown_style_or_format_is_refused():
    with pytest.raises(ValueError, match="'red' is no style"):
        to_data(Plot("", marks=[Line([], style="red")]))
    with pytest.raises(ValueError, match="format 3"):
        from_data({"format": 3})


def test_a_theme_survives_json_and_must_have_the_art():
    data = to_data(replay("", [new_game("%P.")], True))
    assert to_data(from_data(json.loads(json.dumps(data)))) == data
    for theme, mark, words in [
        (None, Actor(1, (0, 0), "forager"), "needs a Grid with a theme"),
        (THEME, Actor(1, (0, 0), "dragon"), "no sprite 'dragon'"),
        (THEME, Patch([], "lava"), "no surface 'lava'"),
    ]:
        with pytest.raises(ValueError, match=words):
            to_data(Grid("", 1, 1, theme=theme, frames=[Frame(show=[mark])]))


def test_merging_keeps_the_opening_frame_and_every_step_of_a_walk():
    frames = [Frame(f"look {n}", opens=n == 1234) for n in range(2500)]
    frames += [Frame(f"walk {n}", show=[Actor(1, (0, 0), "forager")]) for n in range(99)]
    data = to_data(Grid("", 1, 1, theme=THEME, frames=frames))
    captions = [frame["caption"] for frame in data["frames"]]
    assert len(captions) <= MAX_FRAMES
    assert captions[opening_frame(data, [data])] == "look 1234"
    assert captions[-99:] == [frame.caption for frame in frames[-99:]]
