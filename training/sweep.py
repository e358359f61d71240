"""Trains a model for each start, tokenisation and η, at equal steps, and reports on N- and Q- test sets.

Run again, it goes on from the last step that finished.
"""

import argparse
import csv
import hashlib
import itertools
import json
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path

from arguments import SCRATCH_LEARNING_RATE, add_training_options, checkpoint_interval, parser_of, positive
from commands import HERE, add_qmwp_option, run
from workspace import Workspace

SCRATCH = "scratch"
PASSED_ON = ("batch_size", "accumulation", "learning_rate", "max_length", "seed")


@dataclass(frozen=True)
class Arm:
    start: str
    tokenisation: str
    eta: str

    def name(self, step: int | None = None) -> str:
        """The report reads η from the end of the name."""
        return "-".join([self.start, self.tokenisation, *([f"step{step}"] if step else []), f"eta{self.eta}"])


def rate(text: str) -> str:
    if not text.replace(".", "", 1).isdecimal():
        raise argparse.ArgumentTypeError("it must be a number such as 0.5")
    return f"{float(text):g}"


def parse_options() -> argparse.Namespace:
    parser = parser_of(__doc__)
    parser.add_argument("corpus", help="the problems to train on: a file, or a name from `qmwp corpora list`")
    parser.add_argument("--test", required=True, help="the problems to test on; they are excluded from training")
    parser.add_argument("--model", required=True, help=f"a Hugging Face causal model, or `{SCRATCH}`")
    parser.add_argument("-o", "--output", type=Path, required=True, help="the folder for data, models and the report")
    parser.add_argument("--etas", type=rate, nargs="+", default=["0", "0.5", "1"], help="variants per problem")
    ways, starts = ["regular", "equation"], ["base", "dimperc"]
    parser.add_argument("--tokenisations", choices=ways, nargs="+", default=ways, help="`equation` spaces digits")
    parser.add_argument("--starts", choices=starts, nargs="+", default=starts, help="`dimperc` has had stage one")
    parser.add_argument("--stage-one-steps", type=positive, default=1000, help="optimiser steps on DimEval")
    parser.add_argument("--per-task", type=positive, default=2000, help="DimEval items to train on; a 20th to test")
    parser.add_argument("--max-new-tokens", type=positive, default=512, help="a longer reply is recorded as cut off")
    parser.add_argument("--launcher", type=shlex.split, default=[sys.executable], help="such as 'accelerate launch'")
    add_training_options(parser)
    add_qmwp_option(parser)
    if parser.parse_args().model == SCRATCH:
        parser.set_defaults(learning_rate=SCRATCH_LEARNING_RATE)
    return parser.parse_args()


def settings_of(options: argparse.Namespace) -> dict[str, object]:
    """All that decides the results. A file counts by its content."""
    settings = {name: value for name, value in vars(options).items() if name not in ("output", "qmwp", "launcher")}
    for name in ("corpus", "test"):
        if (file := Path(settings[name])).is_file():
            with file.open("rb") as content:
                settings[name] = hashlib.file_digest(content, "sha256").hexdigest()
    return settings


class Sweep:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.work = Workspace(options.output, settings_of(options))
        grid = itertools.product(options.starts, options.tokenisations, options.etas)
        self.arms = list(dict.fromkeys(Arm(*choice) for choice in grid))

    def data(self, name: str, *arguments: object) -> Path:
        return self.work.make(f"data/{name}", [*self.options.qmwp, *arguments, "--seed", self.options.seed])

    def export(self, items: Path, split: str, *flags: object, suffix: str = "") -> Path:
        shares = "100,0,0" if split == "train" else "0,0,100"
        folder = self.data(items.stem + suffix, "export", items, "--format", "seq2seq", "--split", shares, *flags)
        return folder / f"{split}.jsonl"

    def train(self, name: str, model: object, data: Path, steps: int, checkpoints: int = 1) -> Path:
        settings = vars(self.options)
        flags = [f"--{key.replace('_', '-')}={settings[key]}" for key in PASSED_ON]
        flags += [f"--{key.replace('_', '-')}" for key in ("bf16", "activation_checkpointing") if settings[key]]
        command = [HERE / "train.py", data, "--model", model, "--steps", steps, "--checkpoints", checkpoints, *flags]
        return self.work.make(f"models/{name}", [*self.options.launcher, *command])

    def predict(self, name: str, model: Path, gold: Path) -> Path:
        sizes = ["--batch-size", self.options.batch_size, "--max-new-tokens", self.options.max_new_tokens]
        command = [*self.options.launcher, HERE / "predict.py", self.export(gold, "test"), "--model", model, *sizes]
        return self.work.make(f"predictions/{name}.{gold.stem}.jsonl", command)

    def report(self, name: str, sets: dict[Path, list[Path]]) -> Path:
        files = [word for gold, predictions in sets.items() for word in ("--set", gold, *predictions)]
        run([*self.options.qmwp, "report", "--out", self.work.folder, "--name", name, *files])
        return self.work.folder / f"{name}.json"

    def stage_two_data(self, arm: Arm, tests: list[Path]) -> Path:
        problems = self.data(f"eta{arm.eta}.jsonl", "augment", self.options.corpus, "--eta", arm.eta)
        flags = [f"--exclude={test}" for test in tests] + ["--tokenise"] * (arm.tokenisation == "equation")
        return self.export(problems, "train", *flags, suffix=f"-{arm.tokenisation}")

    def dimeval(self, split: str, per_task: int) -> Path:
        return self.data(f"dimeval-{split}.jsonl", "dimeval", "build", "--split", split, "--per-task", per_task)

    def starting_models(self, stage_two: list[Path]) -> dict[str, object]:
        options = self.options
        stage_one = (
            [self.export(self.dimeval("train", options.per_task), "train")] if "dimperc" in options.starts else []
        )
        models = {"base": options.model}
        if options.model == SCRATCH:
            # Every arm starts from the same vocabulary and weights.
            command = [sys.executable, HERE / "scratch.py", *stage_one, *stage_two, "--seed", options.seed]
            models["base"] = self.work.make("models/base", command)
        for data in stage_one:
            models["dimperc"] = self.train("dimperc", models["base"], data, options.stage_one_steps)
            test = self.dimeval("test", max(1, options.per_task // 20))
            self.report("dimeval", {test: [self.predict("dimperc", models["dimperc"], test)]})
        return models

    def chart_steps(self, models: dict[Arm, Path], gold: Path) -> None:
        """Figure 7's data: accuracy on the Q set as training goes on."""
        last = self.options.steps
        interval = checkpoint_interval(last, self.options.checkpoints)
        points = {arm.name(): (arm, last, model) for arm, model in models.items()}
        for (arm, model), step in itertools.product(models.items(), range(interval, last, interval)):
            points[arm.name(step)] = (arm, step, model / f"checkpoint-{step}")
        report = self.report("checkpoints", {gold: [self.predict(name, at[2], gold) for name, at in points.items()]})
        rows = []
        for result in json.loads(report.read_text("utf-8"))["results"]:
            (arm, step, _), accuracy = points[result["model"]], result["accuracy"]
            rows.append((arm.start, arm.tokenisation, arm.eta, step, *(accuracy[k] for k in ("value", "low", "high"))))
        with (self.work.folder / "steps.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(
                [("start", "tokenisation", "eta", "step", "accuracy", "low", "high"), *sorted(rows)]
            )

    def run(self) -> None:
        options = self.options
        n = self.data("n.jsonl", "augment", options.test, "--eta", 0)
        q = self.data("q.jsonl", "augment", options.test, "--mode", "replace", "--eta", 1)
        data = {arm: self.stage_two_data(arm, [n, q]) for arm in self.arms}
        starts = self.starting_models(list(dict.fromkeys(data.values())))
        models: dict[Arm, Path] = {}
        sets: dict[Path, list[Path]] = {n: [], q: []}
        for arm in self.arms:
            models[arm] = self.train(arm.name(), starts[arm.start], data[arm], options.steps, options.checkpoints)
            for gold, predictions in sets.items():
                predictions.append(self.predict(arm.name(), models[arm], gold))
        if options.checkpoints > 1:
            self.chart_steps(models, q)
        self.report("report", sets)


if __name__ == "__main__":
    Sweep(parse_options()).run()
