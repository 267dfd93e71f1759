"""Reads the positions that quadrille-train writes. app/train/lines/examples.h has the layout."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from . import patterns

_CANDIDATE = 3
_HEADER = np.dtype(
    [
        ("win_chance", "f4"),
        ("best_move", "u2"),
        ("capture_levels", "u1", 2),
        ("to_move", "u1"),
        ("side", "u1"),
        ("padding", "u1", 2),
    ]
)


@dataclass
class Batch:
    """Some positions. Most of a board is empty, so only the points that matter are listed."""

    # The patterns that occur, from either side's view. The next two fields index this one.
    patterns: torch.Tensor
    swapped: torch.Tensor
    # The lines of every listed point, one point after another, and where each point's start.
    lines: torch.Tensor
    offsets: torch.Tensor
    # For each listed point: its position, and its place on the board.
    positions: torch.Tensor
    points: torch.Tensor
    # For each position.
    candidates: torch.Tensor
    capture_levels: torch.Tensor
    win_chances: torch.Tensor
    best_moves: torch.Tensor


class Examples:
    def __init__(self, path: Path) -> None:
        first = np.fromfile(path, _HEADER, 1)
        side = int(first["side"][0]) if len(first) else 0
        record = np.dtype([("header", _HEADER), ("points", "u1", (side, side))])
        if side == 0 or path.stat().st_size % record.itemsize != 0:
            raise ValueError(f"{path} is not a whole file of examples.")
        self._records = np.memmap(path, record, mode="r")

    def __len__(self) -> int:
        return len(self._records)

    def batch(self, indices: NDArray[np.int64]) -> Batch:
        records = self._records[np.sort(indices)]
        candidates = records["points"] == _CANDIDATE
        by_axis = patterns.on_boards(np.where(candidates, patterns.EMPTY, records["points"]))
        candidates = candidates.reshape(len(records), -1)

        positions, points = np.nonzero(by_axis.any(axis=0).T | candidates)
        lines = by_axis[:, points, positions].T
        counts = np.count_nonzero(lines, axis=1)
        lines = lines[lines != 0]

        is_used = np.zeros(patterns.COUNT, bool)
        is_used[lines] = True
        is_used |= is_used[patterns.SWAPPED]
        used = np.flatnonzero(is_used)
        place = is_used.cumsum() - 1

        header = records["header"]
        return Batch(
            patterns=torch.tensor(used),
            swapped=torch.tensor(place[patterns.SWAPPED[used]]),
            lines=torch.tensor(place[lines]),
            offsets=torch.tensor(counts.cumsum() - counts),
            positions=torch.tensor(positions),
            points=torch.tensor(points),
            candidates=torch.tensor(candidates),
            capture_levels=torch.tensor(header["capture_levels"].astype(np.int64)),
            win_chances=torch.tensor(header["win_chance"].copy()),
            best_moves=torch.tensor(header["best_move"].astype(np.int64)),
        )
