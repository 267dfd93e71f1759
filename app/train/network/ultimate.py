"""The network of ultimate tic-tac-toe. core/morpion/ultimate/engine/network.h has its layout."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

_INPUTS = 559
_MOVES = 81
_UNITS = 256
_HIDDEN = 16
# The engine's whole numbers: a unit of 1, a feature of 1, the later weights, and a logit.
_ONE = 255
_FEATURE = _ONE * _ONE / 256
_WEIGHT = 512
_SCORE = 256

_RECORD = np.dtype([("bits", "u1", (_INPUTS + _MOVES) // 8), ("best", "u1"), ("chance", "<u2")])


@dataclass
class Batch:
    inputs: torch.Tensor
    legal: torch.Tensor
    best_moves: torch.Tensor
    win_chances: torch.Tensor


class Examples:
    def __init__(self, path: Path) -> None:
        self._records = np.fromfile(path, _RECORD)

    def __len__(self) -> int:
        return len(self._records)

    def batch(self, indices: NDArray[np.int64]) -> Batch:
        records = self._records[indices]
        bits = torch.from_numpy(np.unpackbits(records["bits"], axis=1, bitorder="little"))
        return Batch(
            bits[:, :_INPUTS].float(),
            bits[:, _INPUTS:].bool(),
            torch.from_numpy(records["best"].astype(np.int64)),
            torch.from_numpy(records["chance"].astype(np.float32) / 65535),
        )


class Network(nn.Module):
    batch_size = 2048
    # Its first matrix is so large that Muon's own work would outweigh the batch's.
    suits_muon = False

    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(_INPUTS, _UNITS)
        self.hidden = nn.Linear(_UNITS // 2, _HIDDEN)
        self.policy = nn.Linear(_UNITS // 2, _MOVES)
        self.value = nn.Linear(_HIDDEN - 1, 1, bias=False)
        nn.init.constant_(self.first.bias, 0.3)

    def forward(self, batch: Batch) -> tuple[torch.Tensor, torch.Tensor]:
        low, high = self.first(batch.inputs).clamp(0, 1).chunk(2, dim=1)
        features = low * high
        hidden = self.hidden(features)
        values = self.value(hidden[:, :-1].relu()).squeeze(1) + hidden[:, -1]
        return values, self.policy(features).masked_fill(~batch.legal, -1e4)

    @torch.no_grad()
    def clamp_weights(self) -> None:
        """Keeps the first layer's sums within 16 bits."""
        self.first.weight.clamp_(-1.5, 1.5)

    def serialise(self) -> bytes:
        layers = [
            self.first.weight.T * _ONE,
            self.first.bias * _ONE,
            self.hidden.weight * (_WEIGHT * _SCORE / _FEATURE),
            self.hidden.bias * _SCORE,
            self.policy.weight * (_WEIGHT * _SCORE / _FEATURE),
            self.policy.bias * _SCORE,
            self.value.weight * _WEIGHT,
        ]
        numbers = (layer.detach().round().numpy().astype("<i2").tobytes() for layer in layers)
        return b"Quadrille ultimate network 1\n" + b"".join(numbers)
