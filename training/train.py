"""One stage of the recipe: fine-tunes a causal model on the replies of an export. Runs under a launcher too."""

import sys
from pathlib import Path

import torch
from datasets import Dataset
from transformers import PreTrainedTokenizerBase, Trainer, set_seed
from trl.trainer.sft_config import SFTConfig
from trl.trainer.sft_trainer import SFTTrainer

from arguments import add_training_options, checkpoint_interval, parser_of
from examples import read_examples
from models import context_length, encode_prompts, encode_targets, load

NO_LOSS = -100


class CpuTrainer(SFTTrainer):
    """TRL's fused loss saves a GPU's memory, but makes a small model's step three times as long on a CPU."""

    compute_loss = Trainer.compute_loss


def load_examples(file: Path, tokenizer: PreTrainedTokenizerBase, max_length: int) -> Dataset:
    """Truncation would cut off the answer, so an example that is too long is left out."""
    examples = read_examples(file)
    rows = [
        {"input_ids": prompt + target, "labels": [NO_LOSS] * len(prompt) + target, "length": len(prompt + target)}
        for prompt, target in zip(encode_prompts(tokenizer, examples), encode_targets(tokenizer, examples), strict=True)
        if len(prompt) + len(target) <= max_length
    ]
    if len(rows) < len(examples):
        lost = f"{file}: {len(examples) - len(rows):,} of {len(examples):,} examples exceed {max_length} tokens"
        if not rows:
            raise SystemExit(lost)
        print(f"{lost}, and are left out", file=sys.stderr)
    return Dataset.from_list(rows)


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("data", type=Path, help="a file of `qmwp export --format seq2seq`")
    parser.add_argument("--model", required=True, help="a Hugging Face name, or the folder of an earlier stage")
    parser.add_argument("-o", "--output", type=Path, required=True, help="the trained model's folder")
    add_training_options(parser)
    options = parser.parse_args()

    # The config comes first: under a launcher it decides how the model is loaded.
    config = SFTConfig(
        output_dir=str(options.output),
        max_steps=options.steps,
        per_device_train_batch_size=options.batch_size,
        gradient_accumulation_steps=options.accumulation,
        learning_rate=options.learning_rate,
        warmup_steps=options.steps // 20,
        weight_decay=0.1,
        bf16=options.bf16,
        use_cpu=not torch.accelerator.is_available(),
        activation_checkpointing=options.activation_checkpointing,
        train_sampling_strategy="group_by_length",
        dataset_kwargs={"skip_prepare_dataset": True},
        save_strategy="steps" if options.checkpoints > 1 else "no",
        save_steps=checkpoint_interval(options.steps, options.checkpoints),
        save_only_model=True,
        logging_steps=max(1, options.steps // 20),
        disable_tqdm=not sys.stderr.isatty(),
        report_to="none",
        seed=options.seed,
    )
    set_seed(options.seed)
    # Small updates would vanish in half-precision weights.
    model, tokenizer = load(options.model, torch.float32)
    if config.use_cpu and options.bf16:
        # The fused attention is slow in bfloat16 on a CPU.
        model.set_attn_implementation("eager")
    dataset = load_examples(options.data, tokenizer, context_length(model, options.max_length))
    make_trainer = CpuTrainer if config.use_cpu else SFTTrainer
    trainer = make_trainer(model=model, args=config, train_dataset=dataset, processing_class=tokenizer)
    trainer.train()
    trainer.save_model()
    trainer.save_state()


if __name__ == "__main__":
    main()
