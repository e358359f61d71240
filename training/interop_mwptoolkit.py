"""Run in an export's folder: MWPToolkit loads it, and its own calculator takes each equation to its answer.

Its pinned dependencies no longer install, and loading needs none of them: `pip install --no-deps mwptoolkit==0.0.6`.
"""

import importlib
import json
import math
import sys
from pathlib import Path
from typing import Any
from unittest.mock import MagicMock

UNUSED = (
    "gensim ray ray.tune ray.tune.schedulers stanza transformers mwptoolkit.model mwptoolkit.module "
    "mwptoolkit.trainer mwptoolkit.hyper_search mwptoolkit.quick_start"
)


def main() -> None:
    sys.modules.update({name: MagicMock() for name in UNUSED.split()})
    toolkit: Any = importlib.import_module("mwptoolkit")
    settings = json.loads(Path("config.json").read_text("utf-8"))
    config = toolkit.config.configuration.Config("GTS", config_dict=settings)
    dataset = toolkit.data.utils.create_dataset(config)
    dataset.dataset_load()
    evaluator = toolkit.evaluate.evaluator.PrefixEvaluator(config)

    def value_of(record: dict[str, Any]) -> Any:
        numbers = record["number list"]
        tokens = [numbers[int(token[4:])] if token.startswith("NUM_") else token for token in record["equation"]]
        return evaluator._compute_prefix_expression(tokens)

    def is_right(value: float, answer: str) -> bool:
        rounded = round(value, len(answer.partition(".")[2]))
        key = toolkit.utils.utils.str2float(answer)
        return any(math.isclose(each, key, rel_tol=1e-4) for each in (value, rounded))

    right, powers, wrong = 0, 0, []
    for record in dataset.trainset + dataset.validset:
        value = value_of(record)
        if value is None and "^" in record["equation"]:
            powers += 1
        elif value is not None and is_right(value, record["ans"]):
            right += 1
        else:
            wrong.append(record["id"])
    if wrong:
        raise SystemExit(f"FAILED: MWPToolkit misreads {len(wrong):,} equations, such as {wrong[:10]}")
    print(f"ok: MWPToolkit solves {right:,} equations; {powers} more have a power other than its square and cube")


if __name__ == "__main__":
    main()
