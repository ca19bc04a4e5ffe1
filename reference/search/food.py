"""A heuristic for eating all the food (q8)."""

from collections.abc import Callable

from worlds.maze import Cell, Maze
from worlds.routes import FoodState


def food_heuristic(maze: Maze) -> Callable[[FoodState], float]:
    """Return a consistent heuristic for `FoodProblem(maze)`: a function of a (cell, food) state.

    This is called once for each maze, so it is the place to work out what all states share.
    """
    # BEGIN SOLUTION
    # The minimum-spanning-tree heuristic, over distances in the maze.
    distance = {piece: distances_from(maze, piece) for piece in maze.food}

    def spanning_tree(food: frozenset[Cell]) -> int:
        """The least total length of links that join all the food (Prim's algorithm)."""
        newest, *others = food
        gap = {piece: distance[newest][piece] for piece in others}
        total = 0
        while gap:
            newest = min(gap, key=gap.__getitem__)
            total += gap.pop(newest)
            gap = {piece: min(gap[piece], distance[newest][piece]) for piece in gap}
        return total

    trees: dict[frozenset[Cell], int] = {}

    def heuristic(state: FoodState) -> float:
        here, food = state
        if not food:
            return 0
        if food not in trees:
            trees[food] = spanning_tree(food)
        # Any plan walks to some first piece, and from there joins all the pieces.
        return min(distance[piece][here] for piece in food) + trees[food]

    return heuristic
    # END SOLUTION


# BEGIN SOLUTION
def distances_from(maze: Maze, source: Cell) -> dict[Cell, int]:
    """The number of steps from the source to each cell that it can reach (breadth-first)."""
    steps = {source: 0}
    queue = [source]
    for here in queue:
        for _, cell in maze.moves(here):
            if cell not in steps:
                steps[cell] = steps[here] + 1
                queue.append(cell)
    return steps


# END SOLUTION
