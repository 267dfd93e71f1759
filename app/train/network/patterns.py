"""The patterns of a line, numbered as core/lines/engine/network.cpp numbers them."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

EMPTY, OWN, OTHER, WALL = range(4)
REACH = 4
LENGTH = 2 * REACH + 1


def _half_lines() -> list[tuple[int, ...]]:
    """What can lie on one side of a point, the furthest first. Walls only ever end a line."""
    return [
        half
        for half in product(range(4), repeat=REACH)
        if half[: half.count(WALL)] == (WALL,) * half.count(WALL)
    ]


def _list_patterns() -> NDArray[np.int32]:
    halves = _half_lines()
    lines = [
        (*back, centre, *reversed(forward))
        for centre, back, forward in product((EMPTY, OWN, OTHER), halves, halves)
        if back <= forward
    ]
    with_stones = [line for line in lines if OWN in line or OTHER in line]
    return np.array([(EMPTY,) * LENGTH, *with_stones], np.int32)


def _key_of(lines: NDArray[np.int32]) -> NDArray[np.int32]:
    return lines @ 4 ** np.arange(LENGTH, dtype=np.int32)


# The points of each pattern. Pattern 0 stands for every line without a stone.
POINTS = _list_patterns()
COUNT = len(POINTS)

# By key, which has two bits for each point of a line. A line and its reverse share a pattern.
OF_KEY = np.zeros(4**LENGTH, np.int32)
OF_KEY[_key_of(POINTS)] = OF_KEY[_key_of(POINTS[:, ::-1])] = np.arange(COUNT)

# Each pattern as the other side sees it.
SWAPPED = OF_KEY[_key_of(np.array([EMPTY, OTHER, OWN, WALL], np.int32)[POINTS])]


def on_boards(boards: NDArray[np.uint8]) -> NDArray[np.int32]:
    """Takes contents by board, row and column. Gives patterns by axis, point and board."""
    count, side, _ = boards.shape
    walled = np.full((side + 2 * REACH, side + 2 * REACH, count), WALL, np.int32)
    walled[REACH:-REACH, REACH:-REACH] = boards.transpose(1, 2, 0)
    keys = np.zeros((4, side, side, count), np.int32)
    for axis, (down, right) in enumerate([(0, 1), (1, 0), (1, 1), (1, -1)]):
        for steps in range(-REACH, REACH + 1):
            row, column = REACH + steps * down, REACH + steps * right
            keys[axis] <<= 2
            keys[axis] |= walled[row : row + side, column : column + side]
    return OF_KEY.take(keys).reshape(4, side * side, count)
