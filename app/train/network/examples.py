"""Reads the positions that quadrille-train writes. app/train/lines/examples.h has the layout."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from . import patterns
from .sparse import RowSums

_CANDIDATE = 3
_HEADER = np.dtype(
    [
        ("win_chance", "f4"),
        ("best_move", "u2"),
        ("buckets", "u1", 2),
        ("side", "u1"),
        ("padding", "u1", 3),
    ]
)


@dataclass
class Batch:
    """Some positions. Most of a board is empty, so only the points that matter are listed."""

    # The patterns that occur, and where among them each one is as the other side sees it.
    patterns: torch.Tensor
    swapped: torch.Tensor
    # Each listed point's patterns, each position's listed points, and the reverse of that.
    lines: RowSums
    points: RowSums
    positions: RowSums
    # Where each listed point stands in `candidates`.
    places: torch.Tensor
    # For each position.
    candidates: torch.Tensor
    buckets: torch.Tensor
    win_chances: torch.Tensor
    best_moves: torch.Tensor


def _with_swapped(lines: NDArray[np.int32]) -> NDArray[np.int64]:
    """Those patterns from both sides' views, padded since PyTorch prepares for each new size."""
    is_used = np.zeros(patterns.COUNT, bool)
    is_used[lines] = True
    used = np.flatnonzero(is_used | is_used[patterns.SWAPPED])
    return np.pad(used, (0, -len(used) % 512))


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
        sees_stones = (by_axis != 0).view(np.uint32)[..., 0] != 0
        places = np.flatnonzero(sees_stones | candidates)
        listed, positions = np.arange(len(places)), places // candidates[0].size

        lines = by_axis.reshape(-1, 4).take(places, 0).ravel()
        with_stones = np.flatnonzero(lines != 0)
        lines = lines.take(with_stones)
        used = _with_swapped(lines)
        index = np.zeros(patterns.COUNT, np.int64)
        index[used] = np.arange(len(used))

        header = records["header"]
        return Batch(
            patterns=torch.tensor(used),
            swapped=torch.tensor(index[patterns.SWAPPED[used]]),
            lines=RowSums(with_stones // 4, index.take(lines), (len(places), len(used))),
            points=RowSums(positions, listed, (len(records), len(places))),
            positions=RowSums(listed, positions, (len(places), len(records))),
            places=torch.tensor(places),
            candidates=torch.tensor(candidates).flatten(1),
            buckets=torch.tensor(header["buckets"].astype(np.int64)),
            win_chances=torch.tensor(header["win_chance"].copy()),
            best_moves=torch.tensor(header["best_move"].astype(np.int64)),
        )
