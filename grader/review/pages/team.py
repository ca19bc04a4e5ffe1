"""The markers and their links, and what only the instructor may start."""

from __future__ import annotations

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    jsonify,
    render_template,
    request,
    url_for,
)

from grader.review.pages.common import desk, field, marker, state

pages = Blueprint("team", __name__)


def _require_owner() -> None:
    if not marker().is_owner:
        abort(403, "Only whoever started the desk can do this.")


@pages.get("/markers")
def markers() -> str:
    _require_owner()
    shared_at = current_app.config["SHARED_AT"]
    address = shared_at or request.host_url.rstrip("/")
    return render_template("markers.html", address=address, is_shared=bool(shared_at))


@pages.post("/markers/<any(add, remove, renew):action>")
def change(action: str) -> Response:
    _require_owner()
    if action == "add":
        return jsonify(said=f"{desk().markers.add(field('name').strip()).name} has a link.")
    if action == "remove":
        desk().markers.remove(field("name"))
        return jsonify(said="That link no longer works. Its marks stay.")
    token = desk().markers.renew(marker())
    return jsonify(said="Your old link no longer works.", go=f"/{token}/markers")


@pages.post("/names")
def names() -> Response:
    desk().markers.hide_names(marker(), not marker().hides_names)
    return jsonify(said="Names are shown." if marker().hides_names else "Names are hidden.")


@pages.get("/job")
def job() -> str:
    _require_owner()
    return render_template("job.html")


@pages.post("/compare")
def compare() -> Response:
    _require_owner()
    desk().upkeep.compare(state().run)
    return jsonify(go=url_for(".job"))


@pages.post("/regrade")
def regrade() -> Response:
    _require_owner()
    desk().upkeep.regrade(state().run)
    return jsonify(go=url_for(".job"))
