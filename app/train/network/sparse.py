"""Sums of chosen rows: the only sparse operation that the network needs."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

Indices = NDArray[np.int64]


class RowSums:
    """A matrix with ones at `rows` and `columns`. The rows must be in order."""

    def __init__(self, rows: Indices, columns: Indices, shape: tuple[int, int]) -> None:
        # NumPy sorts numbers of up to 16 bits by radix, which is much faster.
        order = np.argsort(columns.astype(np.min_scalar_type(shape[1])), kind="stable")
        self.by_row = torch.from_numpy(columns), _starts(rows, shape[0])
        self.by_column = torch.from_numpy(rows[order]), _starts(columns, shape[1])

    def __matmul__(self, table: torch.Tensor) -> torch.Tensor:
        return _Product.apply(self, table)


def _starts(indices: Indices, count: int) -> torch.Tensor:
    sizes = np.bincount(indices, minlength=count)
    return torch.from_numpy(sizes.cumsum() - sizes)


def _sums(bags: tuple[torch.Tensor, torch.Tensor], table: torch.Tensor) -> torch.Tensor:
    return functional.embedding_bag(bags[0], table.contiguous(), bags[1], mode="sum")


class _Product(torch.autograd.Function):
    """Hands PyTorch the transpose, since finding it takes ten times as long as the product."""

    @staticmethod
    def forward(context: Any, matrix: RowSums, table: torch.Tensor) -> torch.Tensor:
        context.transpose = matrix.by_column
        return _sums(matrix.by_row, table)

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> tuple[None, torch.Tensor]:
        return None, _sums(context.transpose, gradient)
