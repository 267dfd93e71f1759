"""Fits a network. A fit that was stopped goes on when the same command is run again."""

import argparse
from pathlib import Path
from pickle import UnpicklingError

import torch

from . import ultimate
from .examples import Examples
from .fit import fit
from .model import Network


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/fit-network", description=__doc__)
    parser.add_argument("examples", type=Path, help="a file from quadrille-train RULES-examples")
    parser.add_argument("network", type=Path, help="the file to write, with NAME.pt beside it")
    parser.add_argument("--start", type=Path, help="the .pt file of a network to go on from")
    parser.add_argument("--epochs", type=float, default=2)
    parser.add_argument("--rate", type=float, default=0.005, help="the highest learning rate")
    parser.add_argument("--bfloat16", action="store_true", help="faster, if the processor has it")
    parser.add_argument("--ultimate", action="store_true", help="for ultimate tic-tac-toe")
    arguments = parser.parse_args()

    # A second thread gains little on such small layers, and is better spent on self-play.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    precision = torch.bfloat16 if arguments.bfloat16 else torch.float32
    network = ultimate.Network() if arguments.ultimate else Network(precision)
    read = ultimate.Examples if arguments.ultimate else Examples
    checkpoint = arguments.network.with_suffix(".checkpoint")
    try:
        if arguments.start:
            network.load_state_dict(torch.load(arguments.start))
        fit(network, read(arguments.examples), arguments.epochs, arguments.rate, checkpoint)
        arguments.network.write_bytes(network.serialise())
        torch.save(network.half().state_dict(), arguments.network.with_suffix(".pt"))
    except (OSError, RuntimeError, UnpicklingError, ValueError) as error:
        parser.exit(1, f"{error}\n")
    checkpoint.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
