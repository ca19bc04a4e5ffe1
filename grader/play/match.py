"""One game between two entries, each in a worker of its own."""

from __future__ import annotations

import json
import math
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from functools import partial
from random import Random
from typing import Any, NamedTuple

from grader.api import Wrong, show
from grader.api.pictures import Picture
from grader.api.play import Match
from grader.errors import UserError
from grader.judge.grading import Judge
from grader.judge.runner import failure_of
from grader.play.offers import match_of
from grader.play.resident import Clock, Fault, Resident, fault_text, no_service
from grader.submission.model import ENTRY, provided_sources
from grader.worker.protocol import GRADER_ERROR, TIMEOUT, Order

Files = Mapping[str, bytes]


class Record(NamedTuple):
    seed: int
    moves: Sequence[Any]
    points: float  # of side 0
    seconds: Sequence[float]  # of CPU, by side
    forfeiter: int | None = None
    cause: str = ""  # in our words, for all to see
    detail: str = ""  # in the code's own, for its author and the staff

    def points_of(self, side: int) -> float:
        return 1 - self.points if side else self.points


def house_files(match: type[Match]) -> dict[str, Files]:
    return {name: {ENTRY: source.encode("utf-8")} for name, source in match.house.items()}


def roles_of(judge: Judge, files: Files) -> tuple[list[str], str]:
    """The roles that an entry takes, or why it takes none."""
    roles, project = match_of(judge.project).roles, judge.project
    given = (ENTRY.removesuffix(".py"), list(roles))
    sources = {**files, **provided_sources(project)}
    order = Order("grader.worker.resident.defined", given, sources=sources)
    outcome = judge.runner.run(order, project.limits, no_service, math.inf)
    if outcome.failure:
        _require_theirs(Fault(outcome.failure))
        return [], fault_text(outcome.failure)
    taken = [role for role in roles if isinstance(outcome.answer, list) and role in outcome.answer]
    return taken, "" if taken else f"{ENTRY} defines neither {' nor '.join(roles)}."


def play_match(judges: Sequence[Judge], entries: Sequence[Files], seed: int) -> Record:
    match = match_of(judges[0].project)(seed)
    clock, moves = Clock(match.reserve_seconds, match.move_seconds), []

    def setting(role: str) -> list[Any]:
        return [role, *match.setting()]

    with ExitStack() as stack:
        sides = []
        for judge, files, role in zip(judges, entries, match.roles):
            own_seed = Random(f"{role} {seed}").getrandbits(32)
            resident = Resident(judge, files, match.seat, partial(setting, role), clock, own_seed)
            sides.append(stack.enter_context(closing(resident)))
        while turn := match.turn():
            side, view = turn
            try:
                answer = _as_stored(sides[side].call("act", view))
                match.move(answer)
            except Wrong as wrong:
                cause, detail = "made an illegal move", fault_text(failure_of(wrong))
            except Fault as fault:
                _require_theirs(fault)
                cause = "ran out of time" if fault.failure.status == TIMEOUT else "crashed"
                detail = str(fault)
            else:
                moves.append(answer)
                continue
            return Record(seed, moves, side, _seconds(sides), side, cause, detail)
        return Record(seed, moves, match.points(), _seconds(sides))


def _as_stored(answer: object) -> Any:
    """So that the game and its replay see the same."""
    try:
        return json.loads(json.dumps(answer))
    except (TypeError, ValueError, RecursionError):
        raise Wrong("not_a_move", f"your code gave {show(answer)}, which is no move.") from None


def _seconds(sides: Sequence[Resident]) -> list[float]:
    return [round(side.seconds, 3) for side in sides]


def _require_theirs(fault: Fault) -> None:
    if fault.failure.status == GRADER_ERROR:
        raise UserError(f"The contest itself failed, and no entry is to blame: {fault}")


def replay(kind: type[Match], record: Record, title: str) -> Picture:
    match = kind(record.seed)
    for answer in record.moves:
        match.move(answer)
    side = record.forfeiter
    return match.replay(title, "" if side is None else f"{kind.roles[side]} {record.cause}")
