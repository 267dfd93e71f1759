"""Gradient descent on the examples, with a checkpoint now and then."""

from math import ceil
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from . import examples as lines_examples
from . import model, ultimate

Network = model.Network | ultimate.Network
Examples = lines_examples.Examples | ultimate.Examples
Batch = lines_examples.Batch | ultimate.Batch

_POLICY_WEIGHT = 0.15
_WEIGHT_DECAY = 0.01
_STEPS_PER_CHECKPOINT = 1000
# The first positions are kept out of the fit, to measure it.
_MOST_HELD_OUT = 20_000


def _losses(network: Network, batch: Batch) -> torch.Tensor:
    """The value's divergence from the win chances, and the policy's cross-entropy."""
    values, moves = network(batch)
    chances = batch.win_chances
    entropy = functional.binary_cross_entropy(chances, chances)
    value = functional.binary_cross_entropy_with_logits(values, chances) - entropy
    return torch.stack([value, functional.cross_entropy(moves, batch.best_moves)])


@torch.no_grad()
def _report(network: Network, examples: Examples, held_out: int) -> str:
    parts = np.array_split(np.arange(held_out), held_out // network.batch_size + 1)
    value, policy = torch.stack([_losses(network, examples.batch(part)) for part in parts]).mean(0)
    return f"value loss {value:.4f}, policy loss {policy:.4f}"


def _optimisers(network: Network) -> list[torch.optim.Optimizer]:
    """Muon needs fewer steps than Adam, but only serves for matrices."""
    matrices: list[torch.Tensor] = []
    others: list[torch.Tensor] = []
    for weights in network.parameters():
        is_matrix = weights.dim() == 2 and len(weights) > 1
        (matrices if is_matrix and network.suits_muon else others).append(weights)
    adam = torch.optim.AdamW(others, weight_decay=_WEIGHT_DECAY, betas=(0.9, 0.99), fused=True)
    if not matrices:
        return [adam]
    muon = torch.optim.Muon(matrices, weight_decay=_WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw")
    return [muon, adam]


def fit(network: Network, examples: Examples, epochs: float, rate: float, checkpoint: Path) -> None:
    held_out = min(len(examples) // 20 + 1, _MOST_HELD_OUT)
    count = len(examples) - held_out
    size = network.batch_size
    steps = int(epochs * count) // size
    random = np.random.default_rng(0)
    order = held_out + np.concatenate([random.permutation(count) for _ in range(ceil(epochs))])
    optimisers = _optimisers(network)

    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        if saved["steps"] != steps:
            raise ValueError(f"{checkpoint} belongs to another fit.")
        for part, state in zip([network, *optimisers], saved["states"], strict=True):
            part.load_state_dict(state)
        done = saved["done"]
    print(f"Step {done} of {steps}: {_report(network, examples, held_out)}", flush=True)

    while done < steps:
        value, policy = _losses(network, examples.batch(order[done * size :][:size]))
        network.zero_grad()
        (value + _POLICY_WEIGHT * policy).backward()
        # The rate rises, holds, and then falls to nothing.
        share = min((done + 1) / 100, 1, (steps - done) / (0.8 * steps))
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate * share
            optimiser.step()
        network.clamp_weights()
        done += 1
        if done % _STEPS_PER_CHECKPOINT == 0 or done == steps:
            print(f"Step {done} of {steps}: {_report(network, examples, held_out)}", flush=True)
            states = [part.state_dict() for part in [network, *optimisers]]
            unfinished = checkpoint.with_suffix(".unfinished")
            torch.save({"states": states, "done": done, "steps": steps}, unfinished)
            unfinished.replace(checkpoint)
