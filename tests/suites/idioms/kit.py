"""One function for each way in which tests use code."""

import logging
import os
import random
import time
import warnings
from abc import ABC, abstractmethod
from collections import Counter, namedtuple
from dataclasses import dataclass
from enum import Enum, IntEnum
from fractions import Fraction

from shapes import Colour, Node

LIMIT = 40
Pair = namedtuple("Pair", "left right")


class Day(Enum):
    MONDAY = "mon"


class Level(IntEnum):
    HIGH = 2


class Overdrawn(ValueError):
    def __init__(self, amount):
        super().__init__(f"{amount} short")
        self.amount = amount


@dataclass(order=True, frozen=True)
class Point:
    x: int
    y: int = 0

    def __add__(self, other):
        return Point(self.x + other.x, self.y + other.y)

    def __mul__(self, factor):
        return Point(self.x * factor, self.y * factor)


class Stack:
    """Last in, first out."""

    def __init__(self, items):
        self._items = items

    def push(self, item):
        self._items.append(item)

    def __len__(self):
        return len(self._items)

    def __iter__(self):
        return iter(self._items)

    def __enter__(self):
        return self

    def __exit__(self, *details):
        self._items.clear()

    @property
    def top(self):
        return self._items[-1]

    @classmethod
    def empty(cls):
        return cls([])


class Animal(ABC):
    def __init__(self, name):
        self.name = name

    @abstractmethod
    def sound(self): ...

    def speak(self):
        return f"{self.name}: {self.sound()}"


class Scores(dict):
    def best(self):
        return max(self, key=self.get)


def same(value):
    return value


def add(a: int, b: int = 1) -> int:
    """Add two numbers."""
    return a + b


def twice(number):
    return add(number, number)


def order(items):
    items.sort()


def double_in_place(array):
    array *= 2


def apply(function, *arguments):
    return function(*arguments)


def squares():
    number = 0
    while True:
        number += (yield number**2) or 1


def withdraw(amount):
    raise Overdrawn(amount) from KeyError("account")


def ask():
    print("You said", input("Say: "))


def roll():
    return random.randint(1, 10**9)


def now():
    return time.time()


def setting():
    return os.environ.get("SETTING")


def complain():
    warnings.warn("old", DeprecationWarning, stacklevel=1)
    logging.getLogger("kit").info("noted")


def count_words(path):
    with open(path) as file:
        return Counter(file.read().split())


def save(path, text):
    with open(path, "w") as file:
        file.write(text)


def reverse(node):
    done = None
    while node:
        node.next, done, node = done, node, node.next
    return done


def coloured():
    return Colour.RED, Node(Fraction(1, 3))


def fetch(client):
    return client.get("/a", timeout=1).status


def leave():
    raise SystemExit(2)
