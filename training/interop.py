"""Checks that the real tools load what qmwp writes, unedited. It needs requirements-dev.txt, and is no part of CI."""

import argparse
import json
import math
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from datasets import load_dataset

from arguments import parser_of
from commands import HERE, add_qmwp_option, run

TEMPLATE_BAIT = "{{ 7*7 }} {% if x %} A 3 m rope and a 4 m rope: how many metres in all?"
TWO_STEPS = {"max_steps": 2, "per_device_train_batch_size": 2, "logging_steps": 1, "use_cpu": "true", "bf16": "false"}


def expect(holds: bool, claim: str) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def read_lines(file: Path) -> list[Any]:
    return [json.loads(line) for line in file.read_bytes().splitlines()]


class Interop:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options, self.folder = options, folder
        self.problems = self.qmwp("problems.jsonl", "augment", "sample", "--eta", 1)

    def qmwp(self, output: str, *arguments: object) -> Path:
        run([*self.options.qmwp, *arguments, "-o", self.folder / output])
        return self.folder / output

    def export(self, output: str, tool: str, *flags: object, items: Path | None = None) -> Path:
        return self.qmwp(output, "export", items or self.problems, "--format", tool, *flags)

    def check_datasets(self) -> None:
        for corpus in self.options.corpora:
            file = self.qmwp("augmented.jsonl", "augment", corpus, "--eta", 1)
            loaded = load_dataset("json", data_files=str(file), split="train", cache_dir=str(self.folder / "cache"))
            fields = ("id", "original_text", "equation", "ans", "ori_id")
            same = all(list(loaded[name]) == [row.get(name) for row in read_lines(file)] for name in fields)
            expect(same, f"datasets opens all {len(loaded):,} records of {Path(corpus).name} augmented")
            loaded.to_parquet(self.folder / "saved.parquet")
            run([*self.options.qmwp, "verify", self.folder / "saved.parquet"])
        folder = self.export("seq2seq", "seq2seq", "--split", "80,10,10")
        sizes = load_dataset(str(folder), cache_dir=str(self.folder / "cache")).num_rows
        wanted = [len(read_lines(folder / f"{split}.jsonl")) for split in ("train", "valid", "test")]
        expect(list(sizes.values()) == wanted, f"datasets opens an export's folder: {sizes}")

    def check_trainer(self, tool: str, command: Callable[[str], list[str]]) -> None:
        for stage, flags in (("sft", []), ("dpo", ["--preferences"])):
            folder = self.export(f"{tool}-{stage}", tool, "--model", self.options.model, "--split", "98,2,0", *flags)
            run(command(stage), folder)
            state = json.loads((folder / "model" / "checkpoint-2" / "trainer_state.json").read_text("utf-8"))
            losses = [entry["loss"] for entry in state["log_history"] if "loss" in entry]
            expect(len(losses) == 2 and all(0 < loss < math.inf for loss in losses), f"{tool} trains {stage}: {losses}")

    def check_trl(self) -> None:
        trl = str(Path(sys.executable).with_name("trl"))
        flags = [f"--{name}={value}" for name, value in TWO_STEPS.items()]
        self.check_trainer("trl", lambda stage: [trl, stage, "--config", f"{stage}.yaml", *flags])

    def check_llama_factory(self) -> None:
        flags = [f"{name}={value}" for name, value in TWO_STEPS.items()]
        command = self.options.llama_factory
        self.check_trainer("llama-factory", lambda stage: [*command, "train", f"{stage}.yaml", *flags])

    def check_lm_eval(self) -> None:
        words = self.folder / "words.jsonl"
        bait = {"id": "2020-01-01", "original_text": TEMPLATE_BAIT, "equation": "x=3+4", "ans": "7"}
        words.write_text("".join(f"{json.dumps(row)}\n" for row in [bait, *read_lines(self.problems)[:3]]), "utf-8")
        dimeval = self.qmwp("dimeval.jsonl", "dimeval", "build", "--per-task", 1)
        golds = {"qmwp_words": words, "qmwp_dimeval": dimeval}
        for task, gold in golds.items():
            self.export(f"tasks/{task}", "lm-eval", items=gold)
        model = ["--model", "hf", "--model_args", f"pretrained={self.options.model},dtype=float32", "--device", "cpu"]
        tasks = ["--include_path", self.folder / "tasks", "--tasks", ",".join(golds), "--apply_chat_template"]
        output = ["--gen_kwargs", "max_gen_toks=16", "--log_samples", "--output_path", self.folder / "logs"]
        run([sys.executable, "-m", "lm_eval", *model, *tasks, *output])
        for task, gold in golds.items():
            [log] = (self.folder / "logs").rglob(f"samples_{task}_*.jsonl")
            asked = [(row["doc"]["prompt"], row["arguments"]["gen_args_0"]["arg_0"]) for row in read_lines(log)]
            expect(all(prompt in sent for prompt, sent in asked), f"lm-eval sends the prompts of {task} as written")
            scores = subprocess.check_output([*self.options.qmwp, "score", gold, log, "--json"])
            [result] = json.loads(scores)["results"]
            whole = result["accuracy"]["n"] == len(asked) and not result["errors"].get("missing")
            expect(whole, f"qmwp scores all {len(asked)} replies in its log")

    def check_mwptoolkit(self) -> None:
        for index, corpus in enumerate(self.options.corpora):
            items = self.qmwp("augmented.jsonl", "augment", corpus, "--eta", 1)
            folder = self.export(f"mwptoolkit-{index}", "mwptoolkit", items=items)
            run([sys.executable, HERE / "interop_mwptoolkit.py"], folder)


CHECKS = {
    "datasets": Interop.check_datasets,
    "trl": Interop.check_trl,
    "lm-eval": Interop.check_lm_eval,
    "llama-factory": Interop.check_llama_factory,
    "mwptoolkit": Interop.check_mwptoolkit,
}


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("corpora", nargs="*", default=["sample"], help="to augment in full")
    usual = ["datasets", "trl", "lm-eval"]
    parser.add_argument("--tools", choices=CHECKS, nargs="+", default=usual, help="the last two are installed apart")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="one with a chat template")
    parser.add_argument("--llama-factory", type=shlex.split, default="llamafactory-cli", help="its command")
    add_qmwp_option(parser)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        interop = Interop(options, Path(folder))
        for tool in options.tools:
            CHECKS[tool](interop)


if __name__ == "__main__":
    main()
