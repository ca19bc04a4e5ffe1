"""Pictures as Chromium draws and plays them."""

import math
import random
from itertools import combinations

import pytest

from grader.api.pictures import (
    MAX_FRAMES,
    Actor,
    Arrows,
    Bars,
    Diagram,
    Edge,
    Fill,
    Frame,
    Grid,
    Heat,
    Line,
    Markers,
    Node,
    Plot,
    Region,
    Table,
    Text,
    by_cell,
    from_data,
    to_data,
)
from grader.report.html import Code, Section, page
from test_cases.replays import replay
from test_cases.scenery import THEME
from worlds.game import new_game


def counting(steps):
    """Frame n keeps a text in the first cell, and moves one along the second row."""
    frames = [
        Frame(
            f"step {n}",
            remove=[Text({((n - 1) % 4, 1): ""})],
            add=[Text({(0, 0): f"kept{n}", (n % 4, 1): "token"})],
            show=[Text({(1 + n % 3, 0): f"brief{n}"})],
        )
        for n in range(steps)
    ]
    return Grid("Counting", 4, 2, frames=frames)


def drawn_texts(tab):
    return sorted(tab.locator("svg[role=img] text").all_text_contents())


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def test_two_pictures_of_a_failure_stand_side_by_side_on_a_laptop(visit):
    pairs = (Diagram("", marks=[Edge(n, n + 1) for n in range(7)]), Grid("", 30, 9), Plot(""))
    tab = visit(page("", [Section("", [one, one], unfolded=True) for one in pairs]))
    tops = [figure.bounding_box()["y"] for figure in tab.locator("figure").all()]
    assert len(tops) == 6 and tops[::2] == tops[1::2]


def test_the_policy_stops_any_other_script(browser, tmp_path):
    path = tmp_path / "page.html"
    intruder = "<script>document.title = 'ran'</script></main>"
    path.write_text(page("Safe", [counting(2)]).replace("</main>", intruder), encoding="utf-8")
    tab = browser.new_page()
    tab.goto(path.as_uri(), timeout=0)
    assert (tab.title(), tab.inner_text(".step")) == ("Safe", "step 1")
    tab.close()


def test_the_keyboard_steps_and_the_slider_scrubs(visit):
    tab = visit(page("", [counting(9)]))
    assert drawn_texts(tab) == ["brief8", "kept8", "token"]
    tab.keyboard.press("Tab")
    for key, step in [
        ("Home", 0),
        ("ArrowLeft", 0),
        ("ArrowRight", 1),
        ("End", 8),
        ("ArrowLeft", 7),
    ]:
        tab.keyboard.press(key)
        assert tab.inner_text(".step") == f"step {step}"
        assert drawn_texts(tab) == [f"brief{step}", f"kept{step}", "token"]
    tab.get_by_role("slider").fill("3")
    tab.get_by_label("Step forward").click()
    assert drawn_texts(tab) == ["brief4", "kept4", "token"]


def test_space_plays_and_pauses(visit):
    tab = visit(page("", [counting(5)], autoplay=True), reduced_motion="reduce")
    assert tab.inner_text(".step") == "step 4"
    tab.clock.install(time=0)
    tab.clock.pause_at(1000)
    for milliseconds, step in [(1900, 2), (5000, 2), (5000, 4)]:
        tab.keyboard.press("Space")
        tab.clock.run_for(milliseconds)
        assert tab.inner_text(".step") == f"step {step}"
    assert tab.get_by_label("Play", exact=True).count() == 1


def test_show_pages_start_playing(visit):
    tab = visit(page("", [counting(1000)], autoplay=True), reduced_motion="no-preference")
    assert tab.get_by_label("Pause").count() == 1


@pytest.mark.slow
def test_a_merged_animation_ends_in_the_same_picture(visit):
    tab = visit(page("", [from_data(to_data(counting(3502)))]))
    assert int(tab.get_by_role("slider").get_attribute("max")) < MAX_FRAMES
    assert drawn_texts(tab) == ["brief3501", "kept3501", "token"]


@pytest.mark.slow
def test_an_animation_opens_in_its_middle_and_steps_both_ways(visit):
    grid = counting(9)
    grid.frames[4].opens = True
    tab = visit(page("", [grid]))
    assert drawn_texts(tab) == ["brief4", "kept4", "token"]
    for label, step in [("Step forward", 5), ("Step back", 4), ("Step back", 3)]:
        tab.get_by_label(label).click()
        assert tab.inner_text(".step") == f"step {step}"


@pytest.mark.slow
def test_only_the_frames_of_a_walk_are_slowed_for_it(visit):
    frames = [Frame(f"look {n}") for n in range(500)]
    frames += [Frame(f"walk {n}", show=[Actor(1, (n % 2, 0), "forager")]) for n in range(20)]
    tab = visit(page("", [Grid("", 2, 1, theme=THEME, frames=frames)]))
    tab.clock.install(time=0)
    tab.clock.pause_at(1000)
    tab.get_by_role("slider").fill("490")
    tab.get_by_label("Play", exact=True).click()
    tab.clock.run_for(10 * 30 + 2 * 110 + 50)
    assert tab.inner_text(".step") == "walk 2"


def counted(title, values):
    frames = [Frame(f"k = {k}", show=[Heat({(0, 0): v}, digits=0)]) for k, v in enumerate(values)]
    return Grid(title, 1, 1, frames=frames)


def test_twins_open_where_they_differ_and_play_in_step(visit):
    twins = [counted("Yours", [1.000001, 5, 3]), counted("Expected", [1, 2, 3])]
    tab = visit(page("", [*twins, counting(3)]))
    assert tab.locator(".step").all_inner_texts() == ["k = 1", "k = 1", "step 2"]
    tab.get_by_label("Step forward").nth(1).click()
    tab.keyboard.press("Home")
    assert tab.locator(".step").all_inner_texts() == ["k = 0", "k = 0", "step 2"]
    tab.clock.install(time=0)
    tab.clock.pause_at(1000)
    tab.get_by_label("Play", exact=True).first.click()
    tab.clock.run_for(1000)
    assert tab.locator(".step").all_inner_texts() == ["k = 1", "k = 1", "step 2"]


def test_neighbours_share_a_scale_only_for_the_same_quantity(visit):
    def heat(value, **options):
        return Grid("", 1, 1, marks=[Heat({(0, 0): value}, **options)])

    def bars(value, name):
        return Plot("", y_label=name, marks=[Bars({"x": value})])

    pictures = [heat(2), heat(8), heat(3, label="visits"), bars(1, "p"), bars(4, "p"), bars(1, "q")]
    tab = visit(page("", pictures))
    assert [key[-1] for key in tab.locator(".legend").all_text_contents()] == ["8", "8", "3"]
    low, high, other = (bar.bounding_box()["height"] for bar in tab.locator(".bar .tint").all())
    assert (high, other) == pytest.approx((4 * low, 4 * low), abs=1)


def test_the_texts_of_a_tree_do_not_cover_each_other(visit):
    ways = ("left", "middle", "right")
    parents = ["", *"012"]
    marks = [Edge(at, f"{at}{n}", way) for at in parents for n, way in enumerate(ways)]
    marks += [Node(at, note="-0.125", shape="down") for at in parents]
    boxes = visit(page("", [Diagram("", layout="tree", marks=marks)])).eval_on_selector_all(
        "svg[role=img] text",
        "all => all.map(t => t.getBBox()).filter(b => b.width)"
        ".map(b => [b.x, b.y, b.x + b.width, b.y + b.height])",
    )
    assert len(boxes) == 28
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))


def test_text_contrasts_in_light_and_dark(visit):
    def luminance(colour):
        channels = [int(part) / 255 for part in colour[4:-1].split(",")]
        return 0.05 + sum(w * c**2.2 for w, c in zip((0.2126, 0.7152, 0.0722), channels))

    styles = ["plain", "muted", "active", "pending", "done", "good", "bad", "a", "c", "d"]
    text = page("", [Section("x", badge="b", style=style) for style in styles])
    for scheme in ("light", "dark"):
        pairs = visit(text, color_scheme=scheme).eval_on_selector_all(
            ".badge",
            "all => all.map(b => [getComputedStyle(b).color, "
            "getComputedStyle(b.parentNode).backgroundColor])",
        )
        for ink, ground in (map(luminance, pair) for pair in pairs):
            assert (ink / ground if scheme == "dark" else ground / ink) >= 4.5


def test_series_differ_without_colour(visit):
    series = [Line([(0, 0), (1, n)], style=style) for n, style in enumerate("abcdef")]
    fills = [Fill([(n, 0)], style=style) for n, style in enumerate("abcdef")]
    tab = visit(page("", [Plot("", marks=series), Grid("", 6, 1, marks=fills)]))
    lines = tab.locator("svg[role=img] .line").all()
    assert len({line.get_attribute("stroke-dasharray") for line in lines}) == 6
    hatched = [one.get_attribute("fill")[4:-1] for one in tab.locator("[fill^=url]").all()]
    assert len({tab.get_attribute(f"{pattern} path", "d") for pattern in hatched}) == 6


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["right", "down", "tree", "spring", "circle"])
def test_nodes_never_overlap(visit, layout):
    rng = random.Random(layout)
    diagrams, sizes = [], range(1, 26, 2)
    for size in sizes:
        nodes = [
            Node(n, text="w" * rng.randint(1, 7), shape=rng.choice([None, "up"]))
            for n in range(size)
        ]
        edges = [Edge(rng.randrange(n), n, n) for n in range(1, size) if rng.random() < 0.9]
        edges += [Edge(rng.randrange(size), rng.randrange(size)) for _ in range(rng.randrange(4))]
        diagrams.append(Diagram("", layout=layout, marks=nodes + edges))
    figures = visit(page("", diagrams)).eval_on_selector_all(
        "svg[role=img]",
        "all => all.map(s => [...s.querySelectorAll('.node')].map(n => n.getBBox())"
        ".map(b => [b.x, b.y, b.x + b.width, b.y + b.height]))",
    )
    assert [len(boxes) for boxes in figures] == list(sizes)
    assert not any(overlap(a, b) for boxes in figures for a, b in combinations(boxes, 2))


def test_a_tree_keeps_its_children_in_order(visit):
    tab = visit(page("", [Diagram("", layout="tree", marks=[Edge("r", c) for c in "zamb"])]))
    across = [tab.locator(f"[data-node={name}]").bounding_box()["x"] for name in "zamb"]
    assert across == sorted(across)


def test_wild_answers_are_still_drawn(visit):
    wild = [math.nan, math.inf, -math.inf, 1e308, -1e308, 0, 5e-324, 10**400]
    points = [(n, value) for n, value in enumerate(wild)]
    row = by_cell([wild])
    pictures = [
        *(Plot("", marks=[Line(points), Markers(points)], log_y=log) for log in (False, True)),
        *(Plot("", marks=[Bars(dict(points))], log_y=log) for log in (False, True)),
        *(Plot("", marks=[Line([point]), Region([point])]) for point in points),
        Plot(""),
        Grid("", 8, 1, marks=[Heat(row, digits=2), Arrows(row), Markers(points), Line([])]),
        Grid("", 1, 1, marks=[Heat({(0, 0): 0.0}), Text({(0, 0): ""})]),
        Diagram("", marks=[Edge(1, 1), Node(2, at=(0, 0)), Line([1, "nowhere", 2])]),
    ]
    tab = visit(page("", [*pictures, Diagram("", marks=[Node(n) for n in range(401)])]))
    assert tab.locator("svg[role=img]").count() == len(pictures)
    assert "With 401 nodes, this is too large" in tab.inner_text("main")


def test_a_phone_needs_no_sideways_scrolling(visit):
    chain = Diagram("", marks=[Edge(n, n + 1) for n in range(30)])
    tab = visit(page("", [counting(3), chain, Code("x" * 500), Table("", range(40), [range(40)])]))
    tab.set_viewport_size({"width": 360, "height": 700})
    assert tab.evaluate("document.documentElement.scrollWidth") == 360


def test_a_picture_of_format_1_is_still_drawn(visit):
    stored = {"format": 1, "type": "Grid", "title": "Old", "width": 2, "height": 1}
    stored["marks"] = [{"type": "Markers", "at": [[1, 0]], "shape": "diamond", "text": "G"}]
    assert drawn_texts(visit(page("", [from_data(stored)]))) == ["G"]


def game_of(layout, *rounds):
    history = [new_game(layout)]
    for actions in rounds:
        history.append(history[-1].after(actions.split()))
    return history


@pytest.mark.slow
def test_a_replay_shows_its_events_and_says_how_it_ended(visit):
    won = game_of("Po G.", "east west", "east wait", "east wait", "east")
    games = [(won, True), (game_of("PG.", "east"), True), (won[:2], True), (won[:3], False)]
    tab = visit(page("", [replay("", *game) for game in games]))
    endings = ["Won on move 4", "Caught on move 1", "Out of moves after 1"]
    endings.append("Broken off before move 3")
    assert tab.locator(".banner").all_text_contents() == endings
    assert {"All eaten!", "Caught!", "Power!", "Got one! +40"} <= set(drawn_texts(tab))
    tab.get_by_role("slider").first.fill("0")
    assert "Won on move 4. Score" in tab.locator("figure").first.inner_text()


@pytest.mark.slow
@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_an_actor_faces_its_way_and_glides_unless_motion_is_reduced(visit, motion, glides):
    cells = [(0, 0), (0, 1), (1, 1), (1, 1), (1, 0), (0, 0)]
    frames = [Frame(show=[Actor("it", cell, "forager")]) for cell in cells]
    tab = visit(page("", [Grid("", 2, 2, theme=THEME, frames=frames)]), reduced_motion=motion)
    step_back = """() => {
        document.querySelector("button").click();
        const actor = document.querySelector("[data-actor]");
        return [actor.dataset.facing, document.getAnimations().length];
    }"""
    seen = [tab.evaluate(step_back) for _ in range(4)]
    assert [facing for facing, _ in seen] == ["south", "east", "east", "north"]
    assert all(bool(moving) == glides for _, moving in seen)


SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll("svg[role=img] text")]
    .filter(t => t.textContent).map(t => [t.getAttribute("font-size"), t.getScreenCTM()])
    .map(([size, { a, b }]) => size * Math.hypot(a, b)))"""


@pytest.mark.slow
def test_text_is_readable_on_a_phone(visit):
    values = {(x, y): -10.25 for x in range(12) for y in range(3)}
    pictures = [
        Grid("", 12, 3, marks=[Heat(values, digits=2), Arrows({(0, 0): "east"})]),
        Grid("", 12, 3, columns=["Wednesday"] * 12, marks=[Text({(0, 0): 12}, corner=True)]),
        Diagram("", layout="tree", marks=[Edge(0, n, "left") for n in range(1, 8)]),
        Plot("", x_label="x", marks=[Bars({"won": 3, "lost": 4})]),
        replay("", game_of("P." + " " * 40, "east"), True),
    ]
    visit(page("", [])).set_viewport_size({"width": 390, "height": 700})
    tab = visit(page("", [Section("", [Section("", pictures, unfolded=True)], unfolded=True)]))
    assert tab.evaluate(SMALLEST_TEXT) > 10.9
    assert tab.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.slow
def test_a_wide_tree_opens_on_its_root_and_scrolls_by_keyboard(visit):
    marks = [Edge("root", f"a rather long name {n}") for n in range(12)]
    tab = visit(
        page("", [Diagram("", layout="tree", marks=marks, frames=[Frame("a"), Frame("b")])])
    )
    frame = tab.wait_for_selector(".scroll[tabindex]")
    assert 0 < tab.locator("[data-node=root]").bounding_box()["x"] < 1280
    opened = frame.evaluate("frame => frame.scrollLeft")
    frame.evaluate("frame => frame.onscroll = () => frame.dataset.left = frame.scrollLeft")
    for key in ("Tab", "Tab", "ArrowLeft"):
        tab.keyboard.press(key)
    tab.wait_for_selector(f'.scroll[data-left]:not([data-left="{opened}"])')
    assert frame.evaluate("frame => frame.scrollLeft") < opened
    assert tab.inner_text(".step") == "b"
    assert tab.locator("button").all_inner_texts() == ["Step", "", "Step"]
