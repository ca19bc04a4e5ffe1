"""A module that the course provides."""

from dataclasses import dataclass
from enum import Enum


class Colour(Enum):
    RED = 1


@dataclass
class Node:
    value: int
    next: "Node | None" = None

    def equals(self, other):
        return self == other
