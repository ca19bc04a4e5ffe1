"""Listening: on this machine alone, unless the instructor names it for the network."""

from __future__ import annotations

import ipaddress
import logging
import os
import socket
from contextlib import suppress

from waitress.server import create_server

from grader.errors import UserError
from grader.review.app import create_app
from grader.review.desk import Desk

LOOPBACK = "127.0.0.1"
# Tried first, so that markers' links still lead here after a restart.
USUAL_PORT = 8642


class Server:
    def __init__(self, desk: Desk, host: str | None, port: int | None) -> None:
        name = (host or LOOPBACK).lower()
        listener = _listen(name, port)
        address, port = listener.getsockname()[:2]
        self.is_local = ipaddress.ip_address(address).is_loopback
        names = {f"[{each}]" if ":" in each else each for each in (name, address)}
        names |= {"localhost"} if self.is_local else set()
        hosts = {f"{each}:{port}" for each in names} | (names if port == 80 else set())
        self.address = f"http://{f'[{name}]' if ':' in name else name}:{port}"
        app = create_app(desk, hosts, "" if self.is_local else self.address)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._server = create_server(
            app, sockets=[listener], threads=8, ident="Gradewright", max_request_body_size=2 << 20
        )

    def run(self) -> None:
        """Until Ctrl-C."""
        self._server.run()


def _listen(name: str, port: int | None) -> socket.socket:
    try:
        family, *_, place = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)[0]
        if ipaddress.ip_address(place[0]).is_unspecified:
            raise UserError("Give --host the name or address by which markers reach this machine.")
        if port is None:
            with suppress(OSError):
                return socket.create_server((place[0], USUAL_PORT), family=family)
        return socket.create_server((place[0], port or 0), family=family)
    except (OSError, OverflowError, UnicodeError) as error:
        number = getattr(error, "errno", 0) or 0
        cause = os.strerror(number) if number > 0 else error
        raise UserError(f"Cannot listen on {name}{f':{port}' if port else ''}: {cause}.") from error
