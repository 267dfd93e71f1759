"""The network in floating point, and its file. core/lines/engine/network.h has the same sizes."""

import torch
from torch import nn
from torch.nn import functional

from . import patterns
from .examples import Batch

_SIGNATURE = b"Quadrille Pente network 1\n"
_CHANNELS = 16
_HIDDEN_UNITS = 32
_CAPTURE_LEVELS = 5
_POOL_DIVISOR = 8
_FEATURE_SCALE = 64
_WEIGHT_SCALE = 256
_MAX_FEATURE = 127 / _FEATURE_SCALE
_MAX_WEIGHT = 1023 / _WEIGHT_SCALE


class PatternTable(nn.Module):
    """Computes a pattern's weights from its points, so that rare patterns learn from common ones.

    Only the results are stored.
    """

    def __init__(self, width: int = 96) -> None:
        super().__init__()
        self.points = functional.one_hot(torch.tensor(patterns.POINTS).long())[:, :, 1:].float()
        self.first = nn.Linear(3 * patterns.LENGTH, width)
        self.residual = nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, width))
        self.last = nn.Linear(width, _CHANNELS)
        nn.init.constant_(self.last.bias, 0.05)

    def forward(self, numbers: torch.Tensor) -> torch.Tensor:
        points = self.points[numbers]
        both_ways = sum(self.first(line.flatten(1)).relu() for line in (points, points.flip(1)))
        weights = self.last((both_ways + self.residual(both_ways)).relu())
        return weights.clamp(-_MAX_FEATURE, _MAX_FEATURE)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.table = PatternTable()
        self.hidden = nn.Linear(2 * _CHANNELS, _HIDDEN_UNITS, bias=False)
        self.value = nn.Linear(_HIDDEN_UNITS, 1, bias=False)
        # By side and capture level: the hidden layer's bias, and the weights of the policy.
        self.bias = nn.Parameter(torch.zeros(2, _CAPTURE_LEVELS, _HIDDEN_UNITS))
        self.policy = nn.Parameter(torch.zeros(2, _CAPTURE_LEVELS, 2 * _CHANNELS))

    def forward(self, batch: Batch) -> tuple[torch.Tensor, torch.Tensor]:
        """Gives each position's logit of winning, and each point's of being the best move."""
        table = self.table(batch.patterns)
        rows = torch.cat([table, table[batch.swapped]], 1)
        sums = functional.embedding_bag(batch.lines, rows, batch.offsets, mode="sum")
        features = functional.hardtanh(sums, 0, _MAX_FEATURE)

        own, other = batch.capture_levels.unbind(1)
        totals = torch.zeros(len(own), 2 * _CHANNELS).index_add(0, batch.positions, features)
        hidden = self.hidden(totals / _POOL_DIVISOR) + self.bias[0, own] + self.bias[1, other]

        weights = (self.policy[0, own] + self.policy[1, other]).index_select(0, batch.positions)
        moves = torch.zeros(batch.candidates.shape).index_put(
            (batch.positions, batch.points), (features * weights).sum(1)
        )
        return self.value(hidden.relu())[:, 0], moves.masked_fill(~batch.candidates, -1e4)

    @torch.no_grad()
    def clamp_weights(self) -> None:
        """Keeps the weights within what the file can hold."""
        for weights in (self.hidden.weight, self.value.weight, self.bias, self.policy):
            weights.clamp_(-_MAX_WEIGHT, _MAX_WEIGHT)

    @torch.no_grad()
    def serialise(self) -> bytes:
        table = self.table(torch.arange(patterns.COUNT))
        table[0] = 0
        heads = [
            self.hidden.weight.T,
            *(rows[side] for side in (0, 1) for rows in (self.bias, self.policy)),
            self.value.weight,
        ]
        return b"".join(
            [
                _SIGNATURE,
                _whole_numbers(table * _FEATURE_SCALE, "i1"),
                *(_whole_numbers(weights * _WEIGHT_SCALE, "<i2") for weights in heads),
            ]
        )


def _whole_numbers(weights: torch.Tensor, kind: str) -> bytes:
    return bytes(weights.round().numpy().astype(kind).tobytes())
