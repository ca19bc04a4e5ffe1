"""Reads and writes one assignment's grades over the Canvas API."""

from __future__ import annotations

import hashlib
import re
import time
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any, TypeVar
from urllib.parse import urlsplit

import requests
from canvasapi import exceptions
from canvasapi.paginated_list import PaginatedList
from canvasapi.requester import Requester
from canvasapi.submission import Submission

from grader.classroom.lms.model import Cell, Student
from grader.classroom.people import printable
from grader.classroom.tables import figure, rounded
from grader.errors import UserError

T = TypeVar("T")

TRIES = 6
_REFUSALS = (
    exceptions.BadRequest,
    exceptions.Unauthorized,
    exceptions.Forbidden,
    exceptions.ResourceDoesNotExist,
    exceptions.Conflict,
    exceptions.UnprocessableEntity,
)


class CanvasFailure(UserError):
    """One request failed; others may yet succeed."""


class _Unanswered(CanvasFailure):
    """Canvas may or may not have acted on the request."""


class _NotFound(CanvasFailure):
    pass


class _TimedSession(requests.Session):
    """canvasapi sets no time-out, and would wait for ever."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self.seconds = seconds

    def send(self, request: requests.PreparedRequest, **kwargs: Any) -> requests.Response:
        kwargs["timeout"] = self.seconds
        return super().send(request, **kwargs)


def signed(feedback: str) -> tuple[str, str]:
    """A comment, and the mark in it by which a rerun knows it however Canvas reformats it."""
    mark = f"gradewright-{hashlib.sha256(feedback.encode('utf-8', 'replace')).hexdigest()[:12]}"
    # Nothing may look like a tag, in case Canvas shows the comment as HTML.
    text = re.sub(r"<(?=[A-Za-z/!?])", "< ", feedback.encode("utf-8", "replace").decode("utf-8"))
    return f"{text}\n\n[{mark}]", mark


class CanvasAssignment:
    def __init__(self, address: str, token: str, timeout: float) -> None:
        """`address` is the assignment's page: https://HOST/courses/ID/assignments/ID."""
        url = urlsplit(address)
        match = re.match(r"/courses/(\d+)/assignments/(\d+)(/|$)", url.path)
        if not match or not url.hostname:
            raise UserError("Give the assignment's address: https://HOST/courses/1/assignments/2")
        is_local = url.hostname in ("127.0.0.1", "::1", "localhost")
        if url.scheme != "https" and not (url.scheme == "http" and is_local):
            raise UserError(
                "The address must start with https://, since the token travels with it."
            )
        if not re.fullmatch(r"[!-~]+", token):
            raise UserError("CANVAS_TOKEN holds a space or a character that no token has.")
        self._token = token
        self._course = f"courses/{match[1]}"
        self._path = f"{self._course}/assignments/{match[2]}"
        self._pause = min(1.0, timeout / 30)
        self._requester = Requester(f"{url.scheme}://{url.netloc}", token)
        self._requester._session = _TimedSession(timeout)
        self._comments: dict[str, str] = {}
        about = self._get(self._path)
        self.name = str(about.get("name", ""))
        self.points = Decimal(str(about.get("points_possible") or 0))
        if not about.get("published", True):
            raise UserError(f"{self.name} is not published in Canvas, so it takes no grades.")
        if not self.points or about.get("grading_type") in ("pass_fail", "not_graded"):
            raise UserError(f"{self.name} is not graded in points in Canvas.")
        self.grades_groups = bool(about.get("group_category_id")) and not about.get(
            "grade_group_students_individually"
        )

    def __str__(self) -> str:
        return printable(f"{self.name}, out of {figure(self.points)}")

    def deducts_for_lateness(self) -> bool:
        try:
            policy = self._get(f"{self._course}/late_policy").get("late_policy") or {}
        except _NotFound:
            return False
        return bool(policy.get("late_submission_deduction_enabled"))

    def cells(self) -> list[Cell]:
        include = [("include[]", name) for name in ("submission_comments", "user")]
        submissions = self._call(
            lambda: [
                vars(submission)
                for submission in PaginatedList(
                    Submission,
                    self._requester,
                    "GET",
                    f"{self._path}/submissions",
                    _kwargs=[*include],
                )
            ]
        )
        return list({str(each["user_id"]): self._cell(each) for each in submissions}.values())

    def has_comment(self, user: str, mark: str) -> bool:
        return mark in self._comments.get(user, "")

    def post(
        self, user: str, score: Decimal | None, comment: tuple[str, str] | None, to_group: bool
    ) -> None:
        """Write a score, a `signed` comment or both, and check that Canvas has them."""
        path = f"{self._path}/submissions/{user}"
        fields = [("submission[posted_grade]", figure(score))] if score is not None else []
        # Or a GPA or letter scheme would first read the number as the name of a grade.
        fields += [("submission[prefer_points_over_scheme]", "true")] if score is not None else []
        fields += [("comment[text_comment]", comment[0])] if comment else []
        fields += [("comment[group_comment]", "true")] if comment and to_group else []

        def has(submission: Mapping[str, Any]) -> bool:
            return score is None or self._cell(submission).current == score

        try:
            # Comments accumulate, so one that may have arrived is never sent again.
            answer = self._call(
                lambda: self._requester.request("PUT", path, _kwargs=[*fields]).json(),
                repeatable=comment is None,
            )
        except _Unanswered:
            time.sleep(self._pause)
            answer = self._get(path, ("include[]", "submission_comments"))
            self._cell(answer)
            if not has(answer) or (comment and not self.has_comment(user, comment[1])):
                raise
        if not has(answer):
            raise CanvasFailure("Canvas answered, but did not keep the score.")

    def _cell(self, submission: Mapping[str, Any]) -> Cell:
        user, number = submission.get("user") or {}, str(submission["user_id"])
        if "submission_comments" in submission:
            comments = submission["submission_comments"] or []
            self._comments[number] = "\n".join(str(each.get("comment")) for each in comments)
        aliases = (user.get(key) for key in ("sis_user_id", "login_id", "integration_id"))
        student = Student(number, user.get("name", ""), tuple(map(str, filter(None, aliases))))
        # The entered score is the one before Canvas's own late deduction.
        score = submission.get("entered_score", submission.get("score"))
        return Cell(
            student,
            current=None if score is None else rounded(Decimal(str(score))),
            closed="excused" if submission.get("excused") else "",
            has_submitted=bool(submission.get("submitted_at")),
        )

    def _get(self, path: str, *parameters: tuple[str, str]) -> dict[str, Any]:
        return self._call(
            lambda: dict(self._requester.request("GET", path, _kwargs=[*parameters]).json())
        )

    def _call(self, request: Callable[[], T], repeatable: bool = True) -> T:
        for attempt in range(TRIES):
            try:
                return request()
            except exceptions.InvalidAccessToken:
                raise UserError("Canvas does not accept the token in CANVAS_TOKEN.") from None
            except (exceptions.CanvasException, requests.RequestException, ValueError) as error:
                detail = str(error).replace(self._token, "[token]")[:200]
                failure: CanvasFailure
                if isinstance(error, exceptions.RateLimitExceeded) or "Rate Limit" in detail:
                    failure = CanvasFailure("Canvas keeps throttling our requests.")
                elif isinstance(error, exceptions.ResourceDoesNotExist):
                    raise _NotFound("Canvas knows no such course, assignment or student.") from None
                elif isinstance(error, _REFUSALS):
                    raise CanvasFailure(f"Canvas refused: {detail}") from None
                else:
                    failure = _Unanswered(f"Canvas did not answer properly: {detail}")
                    if not repeatable:
                        break
            if attempt < TRIES - 1:
                time.sleep(self._pause * 2**attempt)
        raise failure
