"""Calls between two workers, nested in either direction.

A message is one line of JSON: an operation (or RETURNED or RAISED), the number of its target, its
values, the linked containers that have changed, and events such as prints.
"""

from __future__ import annotations

import json
import sys
from _thread import RLock
from collections.abc import Callable
from typing import Any

from grader.worker.bridge.access import Access
from grader.worker.bridge.errors import Broken, Refused
from grader.worker.bridge.operations import Operations
from grader.worker.bridge.values import Values
from grader.worker.protocol import Peer

RETURNED, RAISED = "returned", "raised"

# Bound now, since a test may patch the module.
_dump = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_load = json.JSONDecoder().raw_decode


class Connection:
    def __init__(self, peer: Peer, access: Access, is_first: bool) -> None:
        self._peer, self.access = peer, access
        self.values = Values(self, is_first)
        operations = Operations(access)
        self._operations = {n: getattr(operations, n) for n in dir(operations) if n[0] != "_"}
        # Operations that have no target, and what to do on each event.
        self.services: dict[str, Callable[..., Any]] = {}
        self.listeners: dict[str, Callable[..., Any]] = {}
        self.events: list[tuple[Any, ...]] = []
        self.before_sending: Callable[[str, Any], None] = lambda operation, values: None
        self.on_error: Callable[[BaseException, str], BaseException] = lambda error, _: error
        self.serving = 0  # how many of the other side's calls are under way here
        self.claims: dict[tuple[int, str], Any] = {}  # plain values, until the next other request
        self._depth = 0
        self._turn = RLock()
        if hasattr(sys, "set_int_max_str_digits"):
            sys.set_int_max_str_digits(0)

    def request(self, operation: str, target: int | None, arguments: Any) -> Any:
        with self._turn:
            if self.claims and operation != "plain":
                self.claims.clear()
            self._depth += 1
            try:
                self._send(operation, target, arguments)
                while (message := self._receive())[0] not in (RETURNED, RAISED):
                    self._serve(*message)
            finally:
                self._depth -= 1
                if not self._depth and not self.serving:
                    self.values.may_be_kept |= operation != "call"
                    self.values.settle()
        ending, _, (value,) = message
        if ending == RETURNED:
            return value
        if not isinstance(value, BaseException):
            raise Broken
        raise self.on_error(value, arguments[0] if operation == "special" else operation)

    def serve_forever(self) -> None:
        while True:
            message = self._receive()
            self._serve(*message)
            self.values.may_be_kept |= message[0] != "call"
            self.values.settle()

    def _serve(self, operation: str, number: int | None, arguments: list[Any]) -> None:
        self.serving += 1
        try:
            if number is None:
                value = self.services[operation](*arguments)
            else:
                target = self.values.objects.ours[number]
                if not self.access.may_use(target) and operation not in ("get", "vars"):
                    raise TypeError(f"{target.__name__} is not open to graded code")
                value = self._operations[operation](target, *arguments)
            self._send(RETURNED, None, [value])
        except (Broken, Refused):
            raise
        except BaseException as error:
            self._send(RAISED, None, [error])
        finally:
            self.serving -= 1

    def _send(self, operation: str, target: int | None, values: Any) -> None:
        self.before_sending(operation, values)
        sent: set[int] = set()
        events, self.events = self.events, []
        encode = self.values.encode_all
        parts = encode(values, sent), encode(events, sent), self.values.changes(sent)
        self._peer.send(f"{_dump([operation, target, *parts])}\n".encode())

    def _receive(self) -> tuple[str, Any, list[Any]]:
        line = self._peer.receive()
        try:
            operation, target, values, events, changes = _load(line.decode())[0]
            decode = self.values.decode_all
            values, events, _ = decode(values), decode(events), decode(changes)
            if operation in (RETURNED, RAISED) and len(values) != 1:
                raise ValueError("a reply has one value")
            listeners = [(self.listeners[name], details) for name, *details in events]
        except Exception as error:
            raise Broken(repr(error) if line else "") from error
        for listener, details in listeners:
            listener(*details)
        return operation, target, values
