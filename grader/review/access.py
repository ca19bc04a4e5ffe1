"""Who may come in. Every address begins with a marker's token, so no cookie can be borrowed."""

from __future__ import annotations

import getpass
import hmac
import secrets
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from werkzeug.wrappers import Response

from grader.classroom.run.ledger import Ledger
from grader.errors import UserError

MARKER = "gradewright.marker"
Application = Callable[[Any, Any], Iterable[bytes]]


class Marker(NamedTuple):
    token: str
    name: str
    is_owner: bool
    hides_names: bool


class Markers:
    """Kept beside the marks, so that links outlast a restart."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def all(self) -> list[Marker]:
        with self._ledger.connected() as database:
            return list(map(Marker._make, database.execute("SELECT * FROM markers ORDER BY rowid")))

    def owner(self) -> Marker:
        name = "instructor"
        with suppress(OSError, KeyError):
            name = getpass.getuser()
        return next((each for each in self.all() if each.is_owner), None) or self.add(name, True)

    def find(self, token: str) -> Marker | None:
        given = token.encode("utf-8", "replace")
        return next((m for m in self.all() if hmac.compare_digest(m.token.encode(), given)), None)

    def add(self, name: str, is_owner: bool = False) -> Marker:
        if not 0 < len(name) <= 60:
            raise UserError("Give the marker a name of up to 60 characters.")
        if name.casefold() in (each.name.casefold() for each in self.all()):
            raise UserError(f"There is a marker called {name} already.")
        marker = Marker(secrets.token_urlsafe(24), name, is_owner, False)
        self._execute("INSERT INTO markers VALUES (?, ?, ?, ?)", *marker)
        return marker

    def remove(self, name: str) -> None:
        self._execute("DELETE FROM markers WHERE name = ? AND NOT is_owner", name)

    def renew(self, marker: Marker) -> str:
        token = secrets.token_urlsafe(24)
        self._execute("UPDATE markers SET token = ? WHERE token = ?", token, marker.token)
        return token

    def hide_names(self, marker: Marker, hidden: bool) -> None:
        self._execute("UPDATE markers SET hides_names = ? WHERE token = ?", hidden, marker.token)

    def _execute(self, statement: str, *values: object) -> None:
        with self._ledger.connected() as database:
            database.execute(statement, values)


def guarded(application: Application, markers: Markers, hosts: Collection[str]) -> Application:
    """`hosts` are the values of Host that mean this server, each with its port."""

    def guard(environ: Any, start_response: Any) -> Iterable[bytes]:
        host, origin = environ.get("HTTP_HOST", "").lower(), environ.get("HTTP_ORIGIN")
        token, _, rest = environ.get("PATH_INFO", "")[1:].partition("/")
        only_reads = environ["REQUEST_METHOD"] in ("GET", "HEAD")
        if host not in hosts:
            refusal = "This desk does not answer to that host name."
        elif origin != f"http://{host}" and not (origin is None and only_reads):
            refusal = "This request did not come from the desk's own pages."
        elif not (marker := markers.find(token)):
            refusal = "Open the link that `grader review` printed, or that you were given."
        else:
            environ.update({"SCRIPT_NAME": f"/{token}", "PATH_INFO": f"/{rest}", MARKER: marker})
            return application(environ, start_response)
        return Response(refusal, 403, mimetype="text/plain")(environ, start_response)

    return guard
