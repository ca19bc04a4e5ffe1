"""Watch your filter and your hunter work together: `python play.py`. This is not graded."""

import argparse
import time
from pathlib import Path
from pkgutil import resolve_name

import numpy as np

from worlds.hunting import Hunt, HuntSeat
from worlds.maze import Maze

LAYOUT = """
%%%%%%%%%%%%%%%%%
%G    %        G%
% %%% % %%% %%% %
%   %     %     %
%%% % %%% % %%% %
%     %G      % %
% %%% %%% %%% % %
%P              %
%%%%%%%%%%%%%%%%%
"""
SHADES = " .:+*#"  # from unlikely to likely
TURNS = 200


def play(layout: str, seed: int | None, pause: float) -> None:
    """Hunt with the forager's own sensor. You can see the chasers (G), but the hunter cannot."""
    maze = Maze(layout)
    hunt, yours = Hunt(maze, seed), HuntSeat(resolve_name, layout)
    while hunt.free and len(hunt.heard) < TURNS:
        hunt.step(action := yours.act(hunt.position))
        heat = sum(yours.hear(hunt.heard[-1:]), np.zeros(len(maze.cells)))
        levels = np.digitize(heat, [0.01, 0.05, 0.1, 0.25, 0.5])
        marks = {cell: SHADES[level] for cell, level in zip(maze.cells, levels)}
        marks |= dict.fromkeys(hunt.free.values(), "G") | {hunt.position: "P"}
        print(f"Turn {len(hunt.heard)}: {action}\n{maze.draw(marks)}\n", flush=True)
        time.sleep(pause)
    if hunt.free:
        print(f"{len(hunt.free)} still free after {TURNS} turns.")
    else:
        print(f"All caught in {len(hunt.heard)} turns.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maze", nargs="?", type=Path, help="a layout file of your own")
    parser.add_argument("--seed", type=int, help="play the same game again")
    parser.add_argument("--pause", type=float, default=0.3, help="seconds between turns")
    options = parser.parse_args()
    try:
        chosen = options.maze.read_text(encoding="utf-8-sig") if options.maze else LAYOUT
        Maze(chosen)
    except (OSError, ValueError) as error:
        parser.error(str(error))
    try:
        play(chosen, options.seed, options.pause)
    except NotImplementedError:
        parser.exit(1, "This needs reading_likelihood (q2), forward (q3) and Hunter (q4).\n")
