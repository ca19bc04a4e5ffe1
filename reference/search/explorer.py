"""An agent that plans, walks, and plans again when its map proves wrong (q9)."""

from collections import deque

from worlds.maze import Cell, Maze


class Explorer:
    """Fetches the nearest food, over and over, in a maze with rubble that its map does not show."""

    def __init__(self, maze: Maze) -> None:
        """Set out with a map of the walls."""
        # BEGIN SOLUTION
        self.maze = maze
        self.rubble: set[Cell] = set()
        # END SOLUTION

    def bump(self, cell: Cell) -> None:
        """Learn that this cell is blocked by rubble, for good."""
        # BEGIN SOLUTION
        self.rubble.add(cell)
        # END SOLUTION

    def plan(self, here: Cell, food: frozenset[Cell]) -> list[str] | None:
        """Return the directions of a shortest walk to a nearest food, avoiding all known rubble.

        Return None if, from what you know, none of the food can be reached.
        """
        # BEGIN SOLUTION
        # Breadth-first search, on the map as it is known so far.
        routes: dict[Cell, list[str]] = {here: []}
        frontier = deque([here])
        while frontier:
            cell = frontier.popleft()
            if cell in food:
                return routes[cell]
            for direction, neighbour in self.maze.moves(cell):
                if neighbour not in routes and neighbour not in self.rubble:
                    routes[neighbour] = [*routes[cell], direction]
                    frontier.append(neighbour)
        return None
        # END SOLUTION
