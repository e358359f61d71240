"""Writes a model's greedy replies as predictions for `qmwp score`. Runs under `accelerate launch` too."""

import json
from pathlib import Path

import torch
from accelerate import PartialState
from accelerate.utils import gather_object
from transformers import GenerationConfig, PreTrainedModel, PreTrainedTokenizerBase

from arguments import parser_of, positive
from examples import read_examples
from models import context_length, encode_prompts, load

Reply = dict[str, str]


def generate(
    model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, prompts: list[list[int]], room: int
) -> list[Reply]:
    inputs = tokenizer.pad({"input_ids": prompts}, padding_side="left", return_tensors="pt").to(model.device)
    end = tokenizer.eos_token_id
    # This replaces the model's own settings, whose repetition penalty would punish copying a number.
    model.generation_config = GenerationConfig(
        max_new_tokens=room, do_sample=False, use_cache=True, eos_token_id=end, pad_token_id=tokenizer.pad_token_id
    )
    replies = []
    for ids in model.generate(**inputs)[:, inputs["input_ids"].shape[1] :].tolist():  # type: ignore[operator]
        text = str(tokenizer.decode(ids[: ids.index(end)] if end in ids else ids, clean_up_tokenization_spaces=False))
        replies.append({"prediction": text.strip(), "status": "ok" if end in ids else "cut-off"})
    return replies


def reply_to_all(
    model: PreTrainedModel,
    tokenizer: PreTrainedTokenizerBase,
    prompts: dict[int, list[int]],
    batch_size: int,
    max_new_tokens: int,
) -> dict[int, Reply]:
    def room_after(index: int) -> int:
        return context_length(model, len(prompts[index]) + max_new_tokens) - len(prompts[index])

    replies: dict[int, Reply] = {}
    # Prompts of like length waste little padding. One that is short of room goes alone, so that it cramps no other.
    roomy = sorted((index for index in prompts if room_after(index) == max_new_tokens), key=lambda i: len(prompts[i]))
    batches = [roomy[start : start + batch_size] for start in range(0, len(roomy), batch_size)]
    for batch in batches + [[index] for index in prompts if room_after(index) < max_new_tokens]:
        room = room_after(batch[0])
        if room > 0:
            replies.update(zip(batch, generate(model, tokenizer, [prompts[i] for i in batch], room), strict=True))
        else:
            replies[batch[0]] = {"prediction": "", "status": "failed", "error": "the prompt fills the model's context"}
    return replies


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("data", type=Path, help="a file of `qmwp export --format seq2seq`; only its prompts are used")
    parser.add_argument("--model", required=True, help="a folder that train.py wrote")
    parser.add_argument("-o", "--output", type=Path, required=True, help="the predictions, as JSON Lines")
    parser.add_argument("--batch-size", type=positive, default=32, help="prompts at once on each device")
    parser.add_argument("--max-new-tokens", type=positive, default=256, help="a longer reply is recorded as cut off")
    options = parser.parse_args()
    if options.output.resolve() == options.data.resolve():
        parser.error(f"{options.output} is also the input")

    state = PartialState(cpu=not torch.accelerator.is_available())
    examples = read_examples(options.data)
    model, tokenizer = load(options.model, torch.float32 if state.device.type == "cpu" else "auto")
    model.to(state.device).eval()
    share = dict(list(enumerate(encode_prompts(tokenizer, examples)))[state.process_index :: state.num_processes])
    own = reply_to_all(model, tokenizer, share, options.batch_size, options.max_new_tokens)
    replies = dict(gather_object(list(own.items())))
    if state.is_main_process:
        records = ({"id": example.id, **replies[index]} for index, example in enumerate(examples))
        options.output.parent.mkdir(parents=True, exist_ok=True)
        partial = options.output.with_name(f".{options.output.name}.tmp")
        partial.write_text("".join(f"{json.dumps(record, ensure_ascii=False)}\n" for record in records), "utf-8")
        partial.replace(options.output)
    state.destroy_process_group()


if __name__ == "__main__":
    main()
