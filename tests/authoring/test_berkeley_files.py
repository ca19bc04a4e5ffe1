"""The reader of Berkeley's files. Every example is invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.api import Unsuitable
from grader.api.berkeley import Entries, number
from grader.authoring.berkeley.files import parse_entries, read_entries
from grader.course.yaml_file import MAX_BYTES


def text_without(banned):
    return st.text(st.characters(codec="utf-8", exclude_characters=f"\r\n{banned}"), max_size=12)


KEYS = st.from_regex(r"[A-Za-z][A-Za-z0-9_]{0,8}", fullmatch=True)
GAPS = st.sampled_from(["", " ", "\t  "])
COMMENTS = st.just("") | text_without("").map("#{}".format)
BLOCK_LINES = (text_without("") | st.sampled_from(['# """', 'a: "b"', '""" x', " _ # 3"])).filter(
    lambda line: line.partition("#")[0].strip() != '"""'
)


@st.composite
def files(draw):
    """The lines of a file, and the entries that they stand for."""
    lines, entries = [], {}
    for key in draw(st.lists(KEYS, max_size=5)):
        gap, tail = draw(GAPS), draw(GAPS) + draw(COMMENTS)
        if draw(st.booleans()):
            entries[key] = draw(text_without('"#'))
            lines.append(f'{key}:{gap}"{entries[key]}"{tail}')
        else:
            block = draw(st.lists(BLOCK_LINES, max_size=3))
            entries[key] = "\n".join(block)
            lines += [f'{key}:{gap}"""{tail}', *block, f'{gap}"""{tail}']
        lines += draw(st.lists(COMMENTS | GAPS, max_size=1))
    return lines, entries


@pytest.mark.slow
@given(files(), st.sampled_from(["\n", "\r\n", "\r"]), st.sampled_from(["utf-8", "utf-8-sig"]))
def test_what_is_written_is_read_back(tmp_path, file, newline, encoding):
    lines, entries = file
    path = tmp_path / "a.test"
    path.write_bytes(newline.join(lines).encode(encoding))
    assert read_entries(path) == entries


@given(st.lists(st.sampled_from(['"', '"""', ":", "a", "#", " ", "\n", "\f"])).map("".join))
def test_any_text_is_read_or_refused_with_its_line(text):
    try:
        entries = parse_entries(text, "a.test")
    except Unsuitable as refusal:
        line = int(str(refusal).removeprefix("a.test, line ").partition(":")[0])
        assert text.split("\n")[line - 1].partition("#")[0].strip()
    else:
        assert all(key in text and value in text for key, value in entries.items())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('a: "1"\nb: 2', 'line 2: expected key: "value"'),
        ('a: "one # two"', "line 1: expected"),  # a comment starts even within quotes
        ('a: "say "no""', "line 1: expected"),
        ('\na: """\n1\n', 'line 2: no line of """ closes `a`'),
    ],
)
def test_a_fault_is_named_with_its_line(text, cause):
    with pytest.raises(Unsuitable, match=cause):
        parse_entries(text, "a.test")


def test_a_file_past_the_limit_is_refused(tmp_path):
    (path := tmp_path / "a.test").write_bytes(b"#" * (MAX_BYTES + 1))
    with pytest.raises(Unsuitable, match="limit of 4 MB"):
        read_entries(path)


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_numbers_are_read_exactly(value):
    assert number(f" {value!r} ", "it") == value


@pytest.mark.parametrize("text", ["", "nan", "inf", "1e999", "0,5", "1 + 1"])
def test_other_text_is_no_number(text):
    with pytest.raises(Unsuitable, match="`n` in a.test should be a number"):
        Entries("a.test", {"n": text}).number("n", default=0)


def test_entries_name_what_is_missing_or_malformed():
    entries = Entries("a.test", {"n": "2.5", "edges": " a  b\n\nb c 3"})
    assert entries.rows("edges", 2, 3) == [["a", "b"], ["b", "c", "3"]]
    assert entries.number("absent", default=0) == 0
    with pytest.raises(Unsuitable, match="a.test has no `absent`"):
        entries.number("absent")
    with pytest.raises(Unsuitable, match="whole number, not 2.5"):
        entries.integer("n")
    with pytest.raises(Unsuitable, match="2 words, unlike 'b c 3'"):
        entries.rows("edges", 2)
