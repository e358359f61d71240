"""Command-line options that several scripts share."""

import argparse

SCRATCH_LEARNING_RATE = 2e-3


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError("it must be a positive whole number")
    return int(text)


def parser_of(description: str | None) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(description=description, formatter_class=argparse.ArgumentDefaultsHelpFormatter)


def add_training_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--steps", type=positive, default=1000, help="optimiser steps")
    parser.add_argument("--checkpoints", type=positive, default=1, help="models to keep, evenly spaced up to the last")
    parser.add_argument("--batch-size", type=positive, default=32, help="examples a step on each device")
    parser.add_argument("--accumulation", type=positive, default=1, help="batches a step")
    parser.add_argument("--learning-rate", type=float, default=2e-5, help=f"from scratch, {SCRATCH_LEARNING_RATE}")
    parser.add_argument("--max-length", type=positive, default=1024, help="longer examples are left out, and counted")
    parser.add_argument("--bf16", action="store_true", help="mixed precision")
    parser.add_argument("--activation-checkpointing", action="store_true", help="less memory, more time")
    parser.add_argument("--seed", type=int, default=0, help="for every random choice")


def checkpoint_interval(steps: int, checkpoints: int) -> int:
    return -(-steps // checkpoints)
