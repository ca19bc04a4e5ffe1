"""A stand-in for Canvas on loopback, with paging, throttling and failures on demand."""

import json
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

TOKEN = "7~notARealToken"
PAGE = 3
ASSIGNMENT = "/api/v1/courses/1/assignments/802"


class Canvas(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.address = f"{self.origin}/courses/1/assignments/802"
        self.assignment = {"name": "Sums", "points_possible": 10, "published": True}
        self.late_policy = None
        self.submissions = {
            str(number): {
                "user_id": number,
                "user": {"name": f"Student {number}", "sis_user_id": f"00{number - 430}"},
                "entered_score": None,
                "submission_comments": [],
            }
            for number in (504, 503, 502, 501)
        }
        # What goes wrong with the next requests, by "METHOD last-part-of-the-path".
        self.mishaps = {}
        self.writes = 0
        self.closing = threading.Event()

    def scores(self):
        return {user: each["entered_score"] for user, each in self.submissions.items()}

    def comments(self):
        return {user: len(each["submission_comments"]) for user, each in self.submissions.items()}


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def answer(self, status, body, headers=()):
        data = (body if isinstance(body, str) else json.dumps(body)).encode("utf-8")
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in [("Content-Length", len(data)), *headers]:
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(data)

    def serve(self):
        canvas, url = self.server, urlsplit(self.path)
        form = parse_qs(self.rfile.read(int(self.headers.get("Content-Length", 0))).decode("utf-8"))
        if self.headers.get("Authorization") != f"Bearer {TOKEN}":
            errors = {"errors": [{"message": "Invalid access token."}]}
            return self.answer(401, errors, [("WWW-Authenticate", "Bearer")])
        last = url.path.rpartition("/")[2]
        mishap = (canvas.mishaps.get(f"{self.command} {last}") or [None]).pop(0)
        if mishap == "old throttle":
            return self.answer(403, "403 Forbidden (Rate Limit Exceeded)")
        if isinstance(mishap, int):
            return self.answer(mishap, {"errors": [{"message": f"No, {TOKEN}"}]})
        reply = self.route(url.path, parse_qs(url.query), form)
        if mishap == "silence":
            return canvas.closing.wait(60)
        return self.answer(*reply)

    do_GET = do_PUT = serve

    def route(self, path, query, form):
        canvas = self.server

        def shown(submission):
            hidden = {"user", "submission_comments"} - set(query.get("include[]", []))
            return {key: value for key, value in submission.items() if key not in hidden}

        if path == ASSIGNMENT:
            return 200, canvas.assignment
        if path == "/api/v1/courses/1/late_policy" and canvas.late_policy:
            return 200, {"late_policy": canvas.late_policy}
        if path == f"{ASSIGNMENT}/submissions":
            start, everyone = int(query.get("bookmark", [0])[0]), list(canvas.submissions.values())
            include = "".join(f"&include%5B%5D={name}" for name in query.get("include[]", []))
            link = f'<{canvas.origin}{path}?bookmark={start + PAGE}{include}>; rel="next"'
            more = [("link", link)] if start + PAGE < len(everyone) else []
            return 200, [shown(each) for each in everyone[start : start + PAGE]], more
        match = re.fullmatch(rf"{ASSIGNMENT}/submissions/(\d+)", path)
        if not match or match[1] not in canvas.submissions:
            return 404, {"errors": [{"message": "The specified resource does not exist."}]}
        submission = canvas.submissions[match[1]]
        canvas.writes += self.command == "PUT"
        for grade in form.get("submission[posted_grade]", []):
            # As under a GPA scheme, where a number is first taken for a grade's name.
            is_points = form.get("submission[prefer_points_over_scheme]") == ["true"]
            submission.update(entered_score=float(grade) if is_points else 4.45, excused=False)
        for text in form.get("comment[text_comment]", []):
            submission["submission_comments"].append({"comment": text})
        return 200, shown(submission)


@contextmanager
def serving():
    with Canvas() as canvas:
        threading.Thread(target=canvas.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield canvas
        finally:
            canvas.closing.set()
            canvas.shutdown()
