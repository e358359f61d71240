"""Runs qmwp and the recipe's own scripts."""

import argparse
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

HERE = Path(__file__).resolve().parent


def add_qmwp_option(parser: argparse.ArgumentParser) -> None:
    built = HERE.parent / "dist" / "cli.js"
    default = shlex.join(["node", str(built)]) if built.exists() else "qmwp"
    parser.add_argument("--qmwp", type=shlex.split, default=default, help="the command that runs qmwp")


def run(command: Sequence[object], folder: Path | None = None) -> None:
    words = [str(word) for word in command]
    print(f"$ {shlex.join(words)}", file=sys.stderr, flush=True)
    try:
        status = subprocess.run(words, cwd=folder, check=False).returncode
    except OSError as error:
        raise SystemExit(f"cannot run {words[0]}: {error.strerror}") from error
    if status != 0:
        raise SystemExit(f"the last command failed with status {status}")
