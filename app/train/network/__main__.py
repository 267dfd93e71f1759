"""Fits a network. A fit that was stopped goes on from NETWORK.checkpoint."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from .examples import Batch, Examples
from .model import Network

BATCH_SIZE = 512
LEARNING_RATE = 3e-3
POLICY_WEIGHT = 0.25
STEPS_PER_CHECKPOINT = 1000
# The first positions are kept out of the fit, to measure it.
MOST_HELD_OUT = 20_000


def losses(network: Network, batch: Batch) -> torch.Tensor:
    """The value's divergence from the win chances, and the policy's cross-entropy."""
    values, moves = network(batch)
    chances = batch.win_chances
    entropy = functional.binary_cross_entropy(chances, chances)
    value = functional.binary_cross_entropy_with_logits(values, chances) - entropy
    return torch.stack([value, functional.cross_entropy(moves, batch.best_moves)])


@torch.no_grad()
def report(network: Network, examples: Examples, held_out: int) -> str:
    parts = np.array_split(np.arange(held_out), held_out // BATCH_SIZE + 1)
    value, policy = torch.stack([losses(network, examples.batch(part)) for part in parts]).mean(0)
    return f"value loss {value:.4f}, policy loss {policy:.4f}"


def fit(examples: Examples, epochs: int, checkpoint: Path) -> Network:
    held_out = min(len(examples) // 20 + 1, MOST_HELD_OUT)
    random = np.random.default_rng(0)
    order = np.concatenate(
        [held_out + random.permutation(len(examples) - held_out) for _ in range(epochs)]
    )
    steps = len(order) // BATCH_SIZE
    torch.manual_seed(0)
    network = Network()
    optimiser = torch.optim.AdamW(network.parameters(), betas=(0.9, 0.99), fused=True)

    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        if saved["steps"] != steps:
            raise ValueError(f"{checkpoint} belongs to another fit.")
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]

    while done < steps:
        # The rate rises, holds, and then falls to nothing.
        share = min((done + 1) / 100, 1, (steps - done) / (0.7 * steps))
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * share
        value, policy = losses(network, examples.batch(order[done * BATCH_SIZE :][:BATCH_SIZE]))
        optimiser.zero_grad()
        (value + POLICY_WEIGHT * policy).backward()
        optimiser.step()
        network.clamp_weights()
        done += 1
        if done % STEPS_PER_CHECKPOINT == 0 or done == steps:
            print(f"Step {done} of {steps}: {report(network, examples, held_out)}", flush=True)
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
            unfinished = checkpoint.with_suffix(".unfinished")
            torch.save({**state, "done": done, "steps": steps}, unfinished)
            unfinished.replace(checkpoint)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/fit-network", description=__doc__)
    parser.add_argument("examples", type=Path, help="a file from quadrille-train RULES-examples")
    parser.add_argument("network", type=Path, help="the file to write")
    parser.add_argument("--epochs", type=int, default=4)
    arguments = parser.parse_args()

    # A second thread gains little on such small layers, and is better spent on self-play.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    checkpoint = Path(f"{arguments.network}.checkpoint")
    try:
        network = fit(Examples(arguments.examples), arguments.epochs, checkpoint)
        arguments.network.write_bytes(network.serialise())
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")
    checkpoint.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
