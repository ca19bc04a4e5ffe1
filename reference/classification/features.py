"""Features for digits as the scanner sees them (q6)."""

import numpy as np

from worlds.classifiers import Array


def scan_features(scan: Array) -> Array:
    """Describe one 12 x 12 scan by a flat array of numbers: at most 200, and always as many.

    scan[row][column] runs from 0 (white) to 1 (black). Scans of one digit should get features
    that lie close together, wherever the digit sits and whatever the pen and the paper.
    """
    # BEGIN SOLUTION
    # A histogram of oriented gradients, on the centred digit.
    paper = np.sort(scan, axis=None)[scan.size // 2]  # most of a scan is blank
    ink = np.maximum(scan - paper - PAPER_GRAIN, 0)
    digit = centred(ink)
    features = np.sqrt(edge_directions(digit))
    return np.asarray(features / np.linalg.norm(features))
    # END SOLUTION


# BEGIN SOLUTION
PAPER_GRAIN = 0.04
PLACES = np.arange(12)
WINDOW = np.arange(10) - 4.5
DIRECTIONS = np.exp(2j * np.pi * np.arange(8) / 8)
# Each of 5 x 4 overlapping zones gathers the edges near its middle.
ZONE_ROWS = np.exp(-((np.arange(9) - np.linspace(0.5, 7.5, 5)[:, None]) ** 2) / 1.5)
ZONE_COLUMNS = np.exp(-((np.arange(9) - np.linspace(1.5, 6.5, 4)[:, None]) ** 2) / 1.5)
ZONES = np.kron(ZONE_ROWS, ZONE_COLUMNS)


def centred(ink: Array) -> Array:
    """The 10 x 10 window around the digit, interpolated between pixels."""
    top = np.argmax(np.convolve(ink.sum(axis=1), np.ones(8), "valid"))
    middle = ink.sum(axis=0) @ PLACES / ink.sum()
    rows, columns = (
        np.maximum(1 - abs(centre + WINDOW[:, None] - PLACES), 0) for centre in (top + 3.5, middle)
    )
    return np.asarray(rows @ ink @ columns.T)


def edge_directions(digit: Array) -> Array:
    """How much edge faces each of eight directions, zone by zone."""
    slope = (digit[1:, 1:] - digit[:-1, :-1]) + 1j * (digit[1:, :-1] - digit[:-1, 1:])
    facing = (slope.reshape(-1, 1) * DIRECTIONS).real - 0.7 * abs(slope).reshape(-1, 1)
    return np.asarray(ZONES @ np.maximum(facing, 0)).ravel()


# END SOLUTION
