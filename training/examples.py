"""Reads what `qmwp export --format seq2seq` writes."""

import json
from dataclasses import dataclass
from pathlib import Path

BOS, SEP, EOS = "<bos>", "<sep>", "<eos>"


@dataclass(frozen=True)
class Example:
    id: str
    prompt: str
    target: str
    """What stands between <bos> and <eos>."""


def parse_example(line: bytes) -> Example:
    record = json.loads(line)
    key, prompt, completion = record["id"], record["prompt"], record["completion"]
    if not (isinstance(prompt, str) and completion.startswith(BOS) and completion.endswith(EOS)):
        raise ValueError(f"the completion does not run from {BOS} to {EOS}")
    return Example(key, prompt, completion.removeprefix(BOS).removesuffix(EOS).rstrip())


def read_examples(file: Path) -> list[Example]:
    try:
        lines = file.read_bytes().splitlines()
    except OSError as error:
        raise SystemExit(f"{file}: {error.strerror}") from error
    examples = []
    for number, line in enumerate(lines, start=1):
        try:
            if line.strip():
                examples.append(parse_example(line))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            message = f"{file}, line {number}: not a record of `qmwp export --format seq2seq` ({error!r})"
            raise SystemExit(message) from error
    if not examples:
        raise SystemExit(f"{file}: it has no records")
    return examples
