"""The web application: its pages, and the headers that keep students' files from running."""

from __future__ import annotations

from collections.abc import Collection
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from typing import Any

from flask import Flask, Response, jsonify, render_template, request
from werkzeug.exceptions import HTTPException

from grader.classroom.run.ledger import Overtaken
from grader.classroom.tables import figure, signed
from grader.errors import UserError
from grader.report.terminal import LABELS, traceback_text
from grader.review.access import guarded
from grader.review.desk import Desk
from grader.review.pages import alike, everyone, history, marking, student, team
from grader.review.pages.common import DESK, desk, marker, state
from grader.review.pdf import can_draw

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'; "
    "frame-src blob:; object-src blob:"  # for the browser's PDF viewer
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",  # an address holds a token
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
}


def create_app(open_desk: Desk, hosts: Collection[str], shared_at: str = "") -> Flask:
    """`shared_at` is where other machines reach it, if they can."""
    app = Flask(__name__)
    app.config.update({DESK: open_desk, "SHARED_AT": shared_at, "MAX_CONTENT_LENGTH": 2 << 20})
    app.config.update(MAX_FORM_MEMORY_SIZE=2 << 20, MAX_FORM_PARTS=None)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(figure=_figure, signed=signed, when=_when, trace=traceback_text)
    app.jinja_env.globals.update(desk=desk, marker=marker, state=state, LABELS=LABELS)
    app.jinja_env.globals.update(can_draw_pdfs=can_draw)
    for module in (everyone, student, marking, alike, history, team):
        app.register_blueprint(module.pages)
    app.after_request(_with_headers)
    app.register_error_handler(UserError, _refusal)
    app.register_error_handler(HTTPException, _refusal)
    app.wsgi_app = guarded(app.wsgi_app, open_desk.markers, hosts)  # type: ignore[method-assign,assignment]
    return app


def _with_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    if request.endpoint != "static":
        response.headers["Cache-Control"] = "no-store"
    return response


def _refusal(error: Exception) -> tuple[Any, int]:
    text, status = str(error), 409 if isinstance(error, Overtaken) else 400
    if isinstance(error, HTTPException):
        text, status = error.description or "", error.code or 500
    if request.method == "POST":
        return jsonify(error=text, is_stale=status == 409), status
    return render_template("problem.html", text=text), status


@lru_cache(maxsize=1024)
def _figure(value: Decimal | float | None) -> str:
    return "" if value is None else figure(Decimal(str(value)))


def _when(time: str) -> str:
    moment = datetime.fromisoformat(time).astimezone()
    return f"{moment.day} {moment:%b %H:%M}"
