"""The server of `grader play`: on loopback, and only for the page that has its token."""

from __future__ import annotations

import hmac
import json
import secrets
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import Any
from urllib.parse import parse_qs

from grader.course.kinds import describe_crash
from grader.errors import UserError
from grader.play.session import Session
from grader.report.html import page

LOOPBACK = "127.0.0.1"
_MOST_BYTES = 8192


class Server(ThreadingHTTPServer):
    allow_reuse_address = False  # on Windows it would let another program take the port

    def __init__(self, session: Session, title: str, port: int) -> None:
        self.session, self.page = session, page(title, [], live=True)
        self.token, self.turn = secrets.token_urlsafe(24), threading.Lock()
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except (OSError, OverflowError) as error:
            raise UserError(f"Cannot use port {port}: {error}. Leave out --port.") from error
        port = self.server_address[1]
        self.hosts = (f"{LOOPBACK}:{port}", f"localhost:{port}")
        self.url = f"http://{self.hosts[0]}/?token={self.token}"

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # HTTPServer's would look up this machine's name


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 30

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        if self._admits(parse_qs(query).get("token", [""])[0]):
            if path == "/":
                self._reply(HTTPStatus.OK, self.server.page, "text/html")
            else:
                self._reply(HTTPStatus.NOT_FOUND, "There is no such page.")

    def do_POST(self) -> None:
        request = self._request()  # first, as closing on an unread body can lose our refusal
        if not self._admits(self.headers.get("X-Token", "")):
            return
        try:
            with self.server.turn:
                view = self._perform(request)
        except UserError as error:
            self._reply(HTTPStatus.CONFLICT, str(error))
        except Exception as error:
            message = f"The game itself failed, and not your code: {describe_crash(error)}"
            self._reply(HTTPStatus.INTERNAL_SERVER_ERROR, message)
        else:
            if view:
                self._reply(HTTPStatus.OK, json.dumps(view), "application/json")
            else:
                self._reply(HTTPStatus.BAD_REQUEST, "That is no request of the game's.")

    def _request(self) -> object:
        try:
            length = int(self.headers.get("Content-Length", ""))
            return json.loads(self.rfile.read(length)) if 0 < length <= _MOST_BYTES else None
        except (ValueError, RecursionError):
            return None

    def _perform(self, request: object) -> dict[str, Any] | None:
        match self.path, request:
            case "/new", {"choices": dict(choices)}:
                return self.server.session.begin(choices)
            case "/step", {"key": str(key), "agent": bool(is_agents)}:
                return self.server.session.step(key, is_agents)
        return None

    def _admits(self, token: str) -> bool:
        """Host and Origin keep out other sites, also one whose name leads to loopback."""
        host = self.headers.get("Host")
        if (
            host in self.server.hosts
            and self.headers.get("Origin", f"http://{host}") == f"http://{host}"
            and hmac.compare_digest(token.encode("utf-8", "replace"), self.server.token.encode())
        ):
            return True
        self._reply(HTTPStatus.FORBIDDEN, "Open the whole address that the terminal shows.")
        return False

    def _reply(self, status: HTTPStatus, text: str, kind: str = "text/plain") -> None:
        body = text.encode("utf-8", "replace")
        self.send_response(status)
        for name, value in {
            "Content-Type": f"{kind}; charset=utf-8",
            "Content-Length": str(len(body)),
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
            "X-Frame-Options": "DENY",
            "Referrer-Policy": "same-origin",
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def handle(self) -> None:
        with suppress(ConnectionError):  # the tab was closed
            super().handle()

    def log_message(self, format: str, *arguments: Any) -> None:
        """A line for each key would bury the address, and would hold the token."""
