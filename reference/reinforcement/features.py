"""q10: what the forager notices in the maze."""

from functools import cache

from worlds.game import Chaser, State
from worlds.maze import Cell, Maze

# BEGIN SOLUTION
BACK = {"north": "south", "south": "north", "east": "west", "west": "east"}
HORIZON = 5


@cache
def distances(maze: Maze, source: Cell) -> dict[Cell, int]:
    """The number of steps from the source to every cell."""
    steps = {source: 0}
    queue = [source]
    for cell in queue:
        for _, neighbour in maze.moves(cell):
            if neighbour not in steps:
                steps[neighbour] = steps[cell] + 1
                queue.append(neighbour)
    return steps


@cache
def whereabouts(maze: Maze, cell: Cell, heading: str, moves: int) -> frozenset[Cell]:
    """Where a chaser may be after exactly so many moves. It turns back only in a dead end."""
    if moves == 0:
        return frozenset([cell])
    onward = [move for move in maze.moves(cell) if move[0] != BACK.get(heading)]
    return frozenset().union(
        *(whereabouts(maze, to, way, moves - 1) for way, to in onward or maze.moves(cell))
    )


@cache
def threats(maze: Maze, chaser: Chaser) -> list[frozenset[Cell]]:
    """For each round, where the chaser may be before or after its move."""
    cells = [whereabouts(maze, chaser.cell, chaser.heading, n) for n in range(HORIZON + 1)]
    return [before | after for before, after in zip(cells, cells[1:])]


@cache
def steps_to_food(maze: Maze, cell: Cell, food: frozenset[Cell]) -> int:
    steps = distances(maze, cell)
    return min(steps[morsel] for morsel in food)


@cache
def safe_rounds(maze: Maze, forager: Cell, chasers: tuple[Chaser, ...]) -> int:
    """How many rounds, up to HORIZON, some route survives whatever the chasers do next."""
    havens = {forager}
    for rounds, dangers in enumerate(zip(*(threats(maze, chaser) for chaser in chasers))):
        havens.difference_update(*dangers)
        if not havens:
            return rounds
        havens = {to for cell in havens for _, to in maze.moves(cell)}
    return HORIZON


# END SOLUTION
def maze_features(state: State, action: str) -> dict[str, float]:
    """Describe taking the action in the state, as {name: number}. The forager is to move."""
    # BEGIN SOLUTION
    after = state.result(action)
    safe = HORIZON if after.won else safe_rounds(state.maze, after.forager, after.chasers)
    nearest = steps_to_food(state.maze, after.forager, state.food)
    return {
        "bias": 1.0,
        "within a chaser's reach": float(safe == 0),
        "closed in": 1 - safe / HORIZON,
        "food is near": 1 / (1 + nearest) if safe else 0.0,
    }
    # END SOLUTION
