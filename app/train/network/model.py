"""The network in floating point, and its file. core/lines/engine/network.h has the same sizes."""

import torch
from torch import nn
from torch.nn import functional

from . import patterns
from .examples import Batch

_SIGNATURE = b"Quadrille network 2\n"
_CHANNELS = 32
_FEATURES = _CHANNELS
_FIRST_UNITS = 64
_SECOND_UNITS = 32
_BUCKETS = 8
_POOL_DIVISOR = 8
_FEATURE_SCALE = 64
_WEIGHT_SCALE = 256
_MAX_ROW_WEIGHT = 63 / _FEATURE_SCALE
_MAX_CHANNEL = 127 / _FEATURE_SCALE
_MAX_WEIGHT = 1023 / _WEIGHT_SCALE


class PatternTable(nn.Module):
    """Computes a pattern's weights from its points, so that rare patterns learn from common ones.

    Only the results go into the engine's file.
    """

    def __init__(self, width: int = 128) -> None:
        super().__init__()
        points = functional.one_hot(torch.tensor(patterns.POINTS).long())[:, :, 1:].bfloat16()
        both_ways = torch.stack([points.flatten(1), points.flip(1).flatten(1)])
        # Matrix units want a round number of inputs.
        self.points = functional.pad(both_ways, (0, 32 - both_ways.shape[2]))
        self.first = nn.Linear(32, width)
        self.residual = nn.Sequential(
            nn.Linear(width, width), nn.ReLU(inplace=True), nn.Linear(width, width)
        )
        self.last = nn.Linear(width, _CHANNELS)
        nn.init.constant_(self.last.bias, 0.15)

    def forward(self, numbers: torch.Tensor, precision: torch.dtype) -> torch.Tensor:
        with torch.autocast("cpu", enabled=precision == torch.bfloat16):
            forwards, backwards = self.points.index_select(1, numbers).to(precision)
            hidden = self.first(forwards).relu_() + self.first(backwards).relu_()
            weights = self.last((hidden + self.residual(hidden)).relu_())
        return functional.hardtanh(weights, -_MAX_ROW_WEIGHT, _MAX_ROW_WEIGHT)


class FirstLayer(nn.Module):
    """A bucket adds a step to the weights of the one before, so that rare ones need few games."""

    def __init__(self) -> None:
        super().__init__()
        self.shared = nn.Linear(_FEATURES, _FIRST_UNITS)
        # By side, bucket and unit: the weights, then the bias.
        self.steps = nn.Parameter(torch.zeros(2, _BUCKETS - 1, _FIRST_UNITS, _FEATURES + 1))

    def parts(self) -> torch.Tensor:
        """Laid out as `steps` is. The two sides' parts are added."""
        half = torch.cat([self.shared.weight, self.shared.bias[:, None]], 1) / 2
        scale = torch.tensor([0.25] * _FEATURES + [2.0])
        parts = torch.cat([half.expand(2, 1, -1, -1), self.steps * scale], 1).cumsum(1)
        return parts.clamp(-_MAX_WEIGHT / 2, _MAX_WEIGHT / 2)

    def forward(self, totals: torch.Tensor, buckets: torch.Tensor) -> torch.Tensor:
        parts = self.parts()
        every = functional.linear(totals, parts[..., :-1].flatten(0, 2), parts[..., -1].flatten())
        chosen = buckets[:, :, None, None].expand(-1, -1, 1, _FIRST_UNITS)
        return every.view(-1, 2, _BUCKETS, _FIRST_UNITS).gather(2, chosen).sum((1, 2))


class Network(nn.Module):
    batch_size = 384
    suits_muon = True

    def __init__(self, precision: torch.dtype) -> None:
        """`precision` is that of the work done for each pattern and each point."""
        super().__init__()
        self.precision = precision
        self.table = PatternTable()
        self.first = FirstLayer()
        self.second = nn.Linear(_FIRST_UNITS, _SECOND_UNITS)
        self.value = nn.Linear(_FIRST_UNITS + _SECOND_UNITS, 1)
        self.policy = nn.Linear(_FIRST_UNITS, _FEATURES)
        nn.init.zeros_(self.policy.weight)

    def forward(self, batch: Batch) -> tuple[torch.Tensor, torch.Tensor]:
        """Gives each position's logit of winning, and each point's of being the best move."""
        table = self.table(batch.patterns, self.precision)
        # The engine's weights are rounded, and the fit sees them so.
        table = table + ((table * _FEATURE_SCALE).round() / _FEATURE_SCALE - table).detach()
        rows = torch.cat([table, table.index_select(0, batch.swapped)], 1)
        left, right = (
            functional.hardtanh(batch.lines @ rows[:, start::2], 0, _MAX_CHANNEL)
            for start in (0, 1)
        )
        features = left * right

        totals = (batch.points @ features).float() / _POOL_DIVISOR
        first = self.first(totals, batch.buckets).relu()
        values = self.value(torch.cat([first, self.second(first).relu()], 1))[:, 0]

        weights = batch.positions @ self.policy(first).to(self.precision)
        logits = (features * weights).sum(1).float()
        moves = torch.zeros(batch.candidates.numel()).index_put((batch.places,), logits)
        return values, moves.view_as(batch.candidates).masked_fill(~batch.candidates, -1e4)

    @torch.no_grad()
    def clamp_weights(self) -> None:
        """Keeps the weights within what the engine accepts."""
        for layer in (self.second, self.value, self.policy):
            layer.weight.clamp_(-_MAX_WEIGHT, _MAX_WEIGHT)

    @torch.no_grad()
    def serialise(self) -> bytes:
        table = self.table(torch.arange(patterns.COUNT), torch.float32)
        table[0] = 0
        layers = [(part[:, :-1], part[:, -1]) for part in self.first.parts().flatten(0, 1)]
        layers += [(layer.weight, layer.bias) for layer in (self.second, self.value, self.policy)]
        return b"".join(
            [
                _SIGNATURE,
                _whole_numbers(table * _FEATURE_SCALE, "i1"),
                *(_whole_numbers(part * _WEIGHT_SCALE, "<i2") for pair in layers for part in pair),
            ]
        )


def _whole_numbers(weights: torch.Tensor, kind: str) -> bytes:
    return bytes(weights.round().numpy().astype(kind).tobytes())
