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
    """Takes contents by board, row and column. Gives patterns by board, row, column and axis."""
    count, side, _ = boards.shape
    # The boards lie end to end with walls between them, so that a step is a fixed offset.
    stride = side + REACH
    size, margin = count * stride * stride, REACH * (stride + 1)
    walled = np.full(size + 2 * margin, WALL, np.int32)
    walled[margin:-margin].reshape(count, stride, stride)[:, :side, :side] = boards
    keys = np.empty((count, side, side, 4), np.int32)
    for axis, step in enumerate([1, stride, stride + 1, stride - 1]):
        ones = walled[margin - REACH * step :]
        threes = ones[: -2 * step] | ones[step:-step] << 2 | ones[2 * step :] << 4
        nines = threes[:size] | threes[3 * step :][:size] << 6 | threes[6 * step :][:size] << 12
        keys[..., axis] = nines.reshape(count, stride, stride)[:, :side, :side]
    return OF_KEY.take(keys)
