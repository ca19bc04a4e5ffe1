"""When two ids, or two names, are the same."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Generic, Protocol, TypeVar

SHARE_AN_ID = "Repeat `grader class` with rosters that have an email, username or id in common."


def plain_id(cell: str) -> str:
    """An id without the wrapping that keeps a spreadsheet from taking it for a number."""
    text = unicodedata.normalize("NFC", cell).strip()
    if match := re.fullmatch(r'="(.*)"|[#\'](.*)|(\d+)[.,]0+', text):
        return next(group for group in match.groups() if group is not None)
    return text


@cache
def id_key(text: str) -> str:
    """Ignores letter case, and the leading zeros that spreadsheets drop."""
    key = plain_id(text).casefold()
    return key.lstrip("0") or "0" if key.isdigit() else key


def name_key(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


@cache
def name_keys(name: str) -> frozenset[str]:
    """A name's keys with the surname first or last, however many words it has."""
    words = [name_key(word) for word in re.split(r"[\s,]+", name)[:12]]
    return frozenset("".join(words[at:] + words[:at]) for at in range(len(words))) - {""}


class Identified(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def aliases(self) -> tuple[str, ...]:
        """Ids that mean the same in every system: a student number, a login, an address."""

    @property
    def name(self) -> str: ...


P = TypeVar("P", bound=Identified)


def names_agree(name: str, person: Identified) -> bool:
    """Whether the name on an upload could be this person's, and not a group's or a stranger's."""
    key, keys = name_key(name), name_keys(person.name)
    # Blind marking calls people "Participant", or "Participant 901", in the site's language.
    is_blind = key == "participant" or f"{key}{person.id}" in keys
    return not key or not keys or is_blind or key.endswith(tuple(keys))


def describe(person: Identified) -> str:
    text = f"{person.name} ({person.id})" if person.name not in ("", person.id) else person.id
    return printable(text)


def printable(text: str) -> str:
    """Keeps a name or a file name from sending commands to the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def some(names: Sequence[str]) -> str:
    return ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")


def some_people(people: Iterable[Identified]) -> str:
    """A bare number would read as a count, and nobody knows an LMS's numbers by heart."""
    return some([describe(each) if each.id.isdigit() else each.id for each in people])


def same_people(directory: Directory[P], person: Identified) -> list[P]:
    """Who someone is in another run.

    An LMS's own number, or an address's first part, may be anybody's there, so the name must agree.
    """
    if found := directory.with_aliases(person.aliases):
        return found
    hints = [person.id, *person.aliases, *(alias.partition("@")[0] for alias in person.aliases)]
    people = {id(each): each for hint in hints for each in directory.with_any_id(hint)}
    return [each for each in people.values() if names_agree(person.name, each)]


def lookalikes(directory: Directory[P], person: Identified) -> list[P]:
    """Those who might be someone whom `same_people` does not find."""
    return [*directory.with_name(person.name), *directory.with_any_id(person.id)]


class Directory(Generic[P]):
    """Finds people. Each look-up returns all who fit, so that the caller never guesses."""

    def __init__(self, people: Iterable[P]) -> None:
        self._ids: defaultdict[str, list[P]] = defaultdict(list)
        self._aliases: defaultdict[str, list[P]] = defaultdict(list)
        self._mailboxes: defaultdict[str, list[P]] = defaultdict(list)
        self._names: defaultdict[str, list[P]] = defaultdict(list)
        for person in people:
            self._ids[id_key(person.id)].append(person)
            keys = {id_key(alias) for alias in person.aliases}
            for key in keys:
                self._aliases[key].append(person)
            for key in {id_key(key.partition("@")[0]) for key in keys if "@" in key}:
                self._mailboxes[key].append(person)
            for key in name_keys(person.name):
                self._names[key].append(person)

    def with_id(self, text: str) -> list[P]:
        return self._ids.get(id_key(text), [])

    def with_aliases(self, aliases: Iterable[str]) -> list[P]:
        hits = [hit for alias in aliases if (hit := self._aliases.get(id_key(alias)))]
        everyone = list({id(person): person for hit in hits for person in hit}.values())
        return [person for person in everyone if all(person in hit for hit in hits)] or everyone

    def with_any_id(self, text: str) -> list[P]:
        return (
            self.with_id(text) or self.with_aliases([text]) or self._mailboxes.get(id_key(text), [])
        )

    def with_name(self, name: str) -> list[P]:
        return self._names.get(name_key(name), [])

    def one(self, text: str) -> P:
        """Whom an instructor means by an id or a name, or a ValueError that says why not."""
        found = self.with_any_id(text) or self.with_name(text)
        if not found:
            raise ValueError(f"no student has the id {text!r}.")
        if len(found) > 1:
            raise ValueError(f"{text!r} could be {' or '.join(map(describe, found))}. Use the id.")
        return found[0]
