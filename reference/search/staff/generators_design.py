"""Mazes for q7 to q9, and the facts that their checks need."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

from food import distances_from, food_heuristic

from grader.api import Case, Unsuitable, generator, oracle, sweep
from test_cases.search.kinds.estimates import Larder
from test_cases.search.kinds.expeditions import Expedition
from worlds.maze import DIRECTIONS, Cell, Maze
from worlds.routes import RUBBLE, FoodState, as_landmarks, read_marked

from .shapes import carve, layout, scatter

Draft = dict[str, Any] | None
MOST_FOOD_SOLVED = 12
MOST_SITUATIONS = 40


@generator("q7", public=1, hidden=5)
def landmarks(rng: Random, size: float) -> Draft:
    floor = carve(rng, 3 + round(size), 2 + round(size), loops=2)
    kinds = as_landmarks(rng.sample(floor, 5 + round(3 * size)))
    text = scatter(rng, floor, "P..")
    if Maze(text).start in kinds:  # a corner, which has cases of its own
        return None
    return {
        "about": "A random maze, whose food is beside the point.",
        "input": {
            "maze": text,
            "landmarks": [[*cell, kind] for cell, kind in kinds.items()],
        },
    }


def _nook(rng: Random, size: float) -> list[Cell]:
    """A few cells that hang together, with open ground as well as corridors."""
    floor = {(1, 1)}
    while len(floor) < 5 + round(6 * size):
        x, y = rng.choice(sorted(floor))
        dx, dy = rng.choice(list(DIRECTIONS.values()))
        if 1 <= x + dx <= 5 and 1 <= y + dy <= 3:
            floor.add((x + dx, y + dy))
    return sorted(floor)


@sweep("q7", count=20)
def nooks(rng: Random, size: float) -> Draft:
    floor = _nook(rng, size / 2)
    start, *cells = rng.sample(floor, rng.randint(2, 5))
    marks = [[*cell, rng.choice(["oak", "well", "cairn"])] for cell in cells]
    return {"input": {"maze": layout(floor, {start: "P"}), "landmarks": marks}}


def true_costs(maze: Maze, states: list[FoodState]) -> list[int]:
    distance = {cell: distances_from(maze, cell) for cell in {*maze.food, *(s[0] for s in states)}}
    is_tree = sum(len(maze.moves(cell)) for cell in maze.cells) == 2 * len(maze.cells) - 2

    @cache
    def by_trying_orders(here: Cell, food: frozenset[Cell]) -> int:
        return min(
            (distance[here][piece] + by_trying_orders(piece, food - {piece}) for piece in food),
            default=0,
        )

    def in_tree(here: Cell, food: frozenset[Cell]) -> int:
        """Each corridor that leads to food is walked twice, but for those to the farthest."""
        depth, needed = distance[here], set()
        for cell in food:
            while cell != here and cell not in needed:
                needed.add(cell)
                cell = min((near for _, near in maze.moves(cell)), key=depth.__getitem__)
        return 2 * len(needed) - max((depth[piece] for piece in food), default=0)

    if any(len(reached) < len(maze.cells) for reached in distance.values()):
        if any(not food <= distance[here].keys() for here, food in states):
            raise Unsuitable("some food cannot be reached")
        is_tree = False
    if not is_tree and any(len(food) > MOST_FOOD_SOLVED for _, food in states):
        raise Unsuitable(f"a maze with loops may have at most {MOST_FOOD_SOLVED} pieces of food")
    return [(in_tree if is_tree else by_trying_orders)(*state) for state in states]


@oracle("food_heuristic")
def food_costs(case: Case) -> dict[str, Any]:
    kind = Larder(case)
    return {"costs": true_costs(kind.maze, kind.stored)}


def _larder(rng: Random, floor: list[Cell], pieces: int, about: str) -> Draft:
    """Only a case on which each of three well-known heuristics lies well inside its own tier."""
    text = scatter(rng, floor, "P" + "." * pieces)
    maze = Maze(text)
    ordered = sorted(maze.food)
    states: list[FoodState] = [(maze.start, maze.food)]
    for left in (pieces, pieces - 1, pieces - 1, pieces - 2, 3 * pieces // 4, pieces // 2, 3):
        food = frozenset(rng.sample(ordered, left))
        states.append((rng.choice([cell for cell in floor if cell not in food]), food))
    costs = true_costs(maze, states)
    distance = {piece: distances_from(maze, piece) for piece in ordered}
    bands: list[tuple[Callable[[FoodState], float], float, float]] = [
        (lambda state: len(state[1]), 0.12, 0.35),
        (lambda state: max(distance[piece][state[0]] for piece in state[1]), 0.42, 0.58),
        (food_heuristic(maze), 0.8, 1),
    ]
    for heuristic, low, high in bands:
        shares = [heuristic(state) / cost for state, cost in zip(states, costs)]
        if not low <= sum(shares) / len(shares) <= high:
            return None
    rows = [
        [*here, "".join("." if piece in food else "-" for piece in ordered)]
        for here, food in states
    ]
    return {"about": about, "input": {"maze": text}, "world": {"states": rows}}


@generator("q8", public=2, hidden=4)
def larder(rng: Random, size: float) -> Draft:
    floor = carve(rng, 5 + round(2 * size), 3 + round(size), loops=4)
    return _larder(rng, floor, 7 + round(size), "A random maze with loops.")


@generator("q8", public=1, hidden=2)
def banquet(rng: Random, size: float) -> Draft:
    about = "Too much food to try every order, in a maze without loops."
    return _larder(rng, carve(rng, 8, 4, loops=0), 22, about)


@sweep("q8", count=20)
def snacks(rng: Random, size: float) -> Draft:
    floor = _nook(rng, size)
    maze = Maze(text := scatter(rng, floor, "P" + "." * rng.randint(2, 4)))
    rows = [
        [*here, "".join("-" if piece in (here, eaten) else "." for piece in sorted(maze.food))]
        for here in floor
        for eaten in [rng.choice(floor)]
    ]
    return {"input": {"maze": text}, "world": {"states": rows}}


@sweep("q8", count=2)
def same_food(rng: Random, size: float) -> Draft:
    """A walled maze and then an open one, in which what the first taught is too high."""
    rows = (
        ["%%%%%%", "% P  %", "%. . %", "%%%%%%"] if size else ["%%%%%", "% P %", "%.%.%", "%%%%%"]
    )
    about = "Two mazes have their food on the same cells."
    return {"about": about, "corner": True, "input": {"maze": "\n".join(rows) + "\n"}}


def _steps_avoiding(maze: Maze, sources: list[Cell], rubble: frozenset[Cell]) -> dict[Cell, int]:
    steps, queue = dict.fromkeys(sources, 0), list(sources)
    for here in queue:
        for _, cell in maze.moves(here):
            if cell not in steps and cell not in rubble:
                steps[cell] = steps[here] + 1
                queue.append(cell)
    return steps


@oracle("nearest_food")
def nearest_food(case: Case) -> dict[str, Any]:
    maze = Expedition(case).maze
    return {"steps": _steps_avoiding(maze, list(maze.food), frozenset()).get(maze.start)}


@oracle("expedition")
def every_situation(case: Case) -> dict[str, Any]:
    """Follows every shortest plan from every situation, so that all tie-breaks are covered."""
    kind = Expedition(case)
    table: dict[str, int | None] = {}
    situations = [(kind.here, kind.food, kind.known)]
    for here, food, known in situations:
        key = kind.situation(here, food, known)
        if key in table or not food:
            continue
        to_food = _steps_avoiding(kind.maze, list(food), known)
        table[key] = to_food.get(here)
        if len(table) > MOST_SITUATIONS:
            raise Unsuitable("ties lead to too many situations")
        on_the_way = [here] if here in to_food else []
        for cell in on_the_way:
            for _, onward in kind.maze.moves(cell):
                if to_food.get(onward) != to_food[cell] - 1:
                    continue
                if onward in kind.rubble:
                    situations.append((cell, food, known | {onward}))
                elif onward in food:
                    situations.append((onward, food - {onward}, known))
                elif onward not in on_the_way:
                    on_the_way.append(onward)
    return {"steps": table}


@generator("q9", public=1, hidden=5)
def cave_in(rng: Random, size: float) -> Draft:
    floor = carve(rng, 5 + round(2 * size), 3 + round(size), loops=7)
    start, *food = rng.sample(floor, 4 + round(2 * size))
    # Rubble right beside food is sure to be in some plan's way.
    maze = Maze(layout(floor, {start: "P"}))
    rubble = [rng.choice(maze.moves(piece))[1] for piece in food[:2]] + rng.sample(floor, 3)
    marks = dict.fromkeys(rubble, "#") | dict.fromkeys(food, ".") | {start: "P"}
    draft = {"about": "A random maze after a cave-in.", "world": {"maze": layout(floor, marks)}}
    return {**draft, "corner": True} if _seals_off(marks, floor) else draft


def _seals_off(marks: dict[Cell, str], floor: list[Cell]) -> bool:
    maze, rubble = read_marked(layout(floor, marks), RUBBLE)
    return not maze.food <= _steps_avoiding(maze, [maze.start], frozenset(rubble)).keys()


@sweep("q9", count=40)
def rockfalls(rng: Random, size: float) -> Draft:
    floor, symbols = _nook(rng, 0.4 + size), "P" + "." * rng.randint(1, 3) + "#" * rng.randint(1, 2)
    marks = dict(zip(rng.sample(floor, len(symbols)), symbols))
    return None if _seals_off(marks, floor) else {"world": {"maze": layout(floor, marks)}}
