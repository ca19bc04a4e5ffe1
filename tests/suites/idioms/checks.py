"""Tests as instructors write them. They pass in one process, and must in two."""

import asyncio  # noqa: F401
import contextlib
import copy
import dataclasses
import datetime
import importlib.util
import inspect
import io
import logging
import math
import os
import random
import runpy
import subprocess
import sys
import types
import unittest
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from unittest import mock

import kit
import numpy as np
import pytest
from kit import Animal, Day, Level, Overdrawn, Pair, Point, Scores, Stack
from shapes import Colour, Node

HERE = Path(__file__).parent
PLAIN = [
    *(None, True, 10**5000, -0.0, math.inf, "é\ud800", b"\0", bytearray(b"a"), 1j, range(3)),
    *((1, [2]), {1: {2}}, frozenset("a"), deque([1], 2), Counter("aab"), OrderedDict(a=1)),
    *(defaultdict(list, a=[1]), Decimal("1.10"), Fraction(1, 3), Path("a/b"), int, ValueError),
    *(datetime.datetime(2020, 1, 2, tzinfo=datetime.timezone.utc), datetime.timedelta(1)),
    np.float32(0.5),
]


@pytest.mark.parametrize("index", range(len(PLAIN)))
def test_plain_data_keeps_its_type(index):
    (back,) = kit.apply(copy.deepcopy, [PLAIN[index]])
    assert back == PLAIN[index] and type(back) is type(PLAIN[index])


def test_arguments_change_and_keep_their_identity():
    items, array = [2, 1], np.ones(2)
    kit.order(items)
    kit.double_in_place(array)
    items.append(items)
    assert kit.same(items) is items and items[:2] == [1, 2]
    np.testing.assert_allclose(array, [2, 2])


def test_an_object_shares_the_list_that_it_was_given():
    items = [1]
    stack = Stack(items)
    stack.push(2)
    items.append(3)
    assert items == [1, 2, 3] and stack.top == 3


def test_objects(stack):
    assert isinstance(stack, Stack) and isinstance(stack, Iterable) and type(stack) is Stack
    assert len(stack) == 2 and 2 in stack and list(stack) == [1, 2] and not Stack.empty()
    assert vars(stack) == {"_items": [1, 2]} and not hasattr(stack, "pop") and not callable(stack)
    assert Stack.__doc__.startswith("Last") and len(copy.deepcopy(stack)) == 2
    with stack as inside:
        assert inside is stack
    assert len(stack) == 0


def test_operators_and_dataclasses():
    assert Point(1) + Point(2, 3) == Point(3, 3) != Point(0) and Point(1) * 2 == Point(2)
    assert sorted({Point(2), Point(1), Point(1)}) == [Point(1), Point(2)]
    assert dataclasses.asdict(Point(1)) == {"x": 1, "y": 0}
    with pytest.raises(dataclasses.FrozenInstanceError):
        Point(1).x = 2


def test_subclasses_of_plain_types():
    assert Pair(1, 2) == (1, 2) and isinstance(Pair(1, 2), tuple) and Pair(1, 2).right == 2
    assert Level.HIGH == 2 and Day("mon") is Day.MONDAY and [d.name for d in Day] == ["MONDAY"]
    scores = Scores(a=1, b=2)
    assert scores == {"a": 1, "b": 2} and isinstance(scores, dict) and scores.best() == "b"


def test_a_subclass_in_the_test():
    class Dog(Animal):
        def __init__(self):
            super().__init__("Rex")

        def sound(self):
            return "woof"

    assert Dog().speak() == "Rex: woof" and issubclass(Dog, Animal)
    with pytest.raises(TypeError):
        Animal("none")


def test_the_courses_own_classes():
    first = Node(1, second := Node(2))
    assert kit.reverse(first) is second and second.next is first and first.next is None
    assert kit.coloured() == (Colour.RED, Node(Fraction(1, 3)))


def test_callbacks_and_generators():
    seen = []
    assert kit.apply(lambda f: seen.append(f(1)) or "done", kit.add) == "done" and seen == [2]
    assert kit.apply(sum, (n for n in range(4))) == 6
    squares = kit.squares()
    assert isinstance(squares, types.GeneratorType)
    assert [next(squares), next(squares), squares.send(2)] == [0, 1, 9]


def test_exceptions():
    with pytest.raises(Overdrawn, match="5 short") as caught:
        kit.withdraw(5)
    assert caught.value.amount == 5 and isinstance(caught.value.__cause__, KeyError)
    assert issubclass(Overdrawn, ValueError)
    with pytest.raises(SystemExit) as leaving:
        kit.leave()
    assert leaving.value.code == 2
    with pytest.raises(ZeroDivisionError):
        kit.apply(lambda: 1 / 0)


def test_introspection():
    assert str(inspect.signature(kit.add)) == "(a: int, b: int = 1) -> int"
    assert inspect.isfunction(kit.add) and inspect.isclass(Stack) and kit.add.__name__ == "add"
    assert inspect.isgeneratorfunction(kit.squares) and "return a + b" in inspect.getsource(kit.add)
    assert kit.LIMIT == 40 and "One function" in kit.__doc__ and "add" in dir(kit)


def test_input_and_output(monkeypatch, capsys):
    monkeypatch.setattr("builtins.input", lambda prompt: "hi")
    kit.ask()
    assert capsys.readouterr().out == "You said hi\n"
    monkeypatch.undo()
    monkeypatch.setattr(sys, "stdin", io.StringIO("ho\n"))
    with contextlib.redirect_stdout(io.StringIO()) as output:
        kit.ask()
    assert output.getvalue() == "Say: You said ho\n"


def test_patches_and_seeds(monkeypatch):
    with mock.patch("kit.add", return_value=7) as add, mock.patch("time.time", return_value=5):
        assert (kit.twice(1), kit.now()) == (7, 5)
    add.assert_called_once_with(1, 1)
    assert kit.twice(1) == 2 and kit.now() > 5
    with mock.patch.object(Stack, "push", lambda self, item: item):
        assert Stack([]).push(3) == 3
    assert Stack([]).push(3) is None
    with mock.patch("builtins.open", mock.mock_open(read_data="a a")):
        assert kit.count_words("absent") == {"a": 2}
    monkeypatch.setenv("SETTING", "on")
    assert kit.setting() == "on"
    random.seed(3)
    due = random.randint(1, 10**9)
    random.seed(3)
    assert kit.roll() == due


def test_mocks():
    client = mock.Mock()
    client.get.return_value.status = 200
    assert kit.fetch(client) == 200
    client.get.assert_called_once_with("/a", timeout=1)


def test_warnings_and_logs(caplog):
    with pytest.warns(DeprecationWarning, match="old"), caplog.at_level(logging.INFO):
        kit.complain()
    assert caplog.messages == ["noted"]


def test_files(tmp_path):
    kit.save(tmp_path / "a.txt", "x y x")
    kit.save("left.txt", "z")
    assert kit.count_words(str(tmp_path / "a.txt")) == {"x": 2, "y": 1}
    assert kit.count_words(HERE / "words.txt") == {"red": 1, "green": 1}
    assert Path("left.txt").read_text() == "z"


def test_the_folder_is_new():
    assert not os.path.exists("left.txt")


def test_scripts():
    command = [sys.executable, str(HERE / "greet.py"), "!"]
    done = subprocess.run(command, input="nobody\n", capture_output=True, text=True, timeout=5)
    assert (done.stdout, done.returncode) == ("Name? Hello, nobody!\n", 3)
    assert subprocess.check_output("python3 greet.py", shell=True, input=b"file").endswith(
        b"file\n"
    )
    assert Path("greeting.txt").read_text() == "Hello"


def test_other_ways_to_run_a_file(capsys):
    with mock.patch("builtins.input", return_value="Bo"), mock.patch("sys.argv", ["greet.py"]):
        with pytest.raises(SystemExit):
            runpy.run_path("greet.py", run_name="__main__")
        with pytest.raises(SystemExit), open("greet.py") as file:
            exec(file.read(), {})
    assert capsys.readouterr().out == "Hello, Bo\n" * 2
    spec = importlib.util.spec_from_file_location("submission", HERE / "kit.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    assert module.add(1) == 2


@pytest.mark.skip
def test_skipped():
    raise AssertionError


class Classic(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.stack = Stack([])
        kit.save("shared.txt", "a")

    def test_assertions(self):
        for number in range(3):
            with self.subTest(number):
                self.assertAlmostEqual(kit.add(number, 0.1), number + 0.1)
        self.assertIsInstance(self.stack, Stack)
        self.assertRaisesRegex(ValueError, "short", kit.withdraw, 1)
        with self.assertLogs("kit"), self.assertWarns(DeprecationWarning):
            kit.complain()

    def test_what_the_class_set_up(self):
        self.assertEqual(kit.count_words("shared.txt"), Counter("a"))
