"""Makes a small untrained model, with a vocabulary learned from training files."""

from collections.abc import Iterable
from pathlib import Path

from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, pre_tokenizers, trainers
from transformers import PreTrainedTokenizerFast, Qwen3Config, Qwen3ForCausalLM, set_seed

from arguments import parser_of, positive
from examples import BOS, EOS, SEP, read_examples

HEAD_SIZE = 32
# A number is a piece of its own, so that it is the same token in the problem and in the equation.
PIECES = r" ?\p{L}+| ?\d+(?:\.\d+)?| ?[^\s\p{L}\d]|\s+"


def learn_vocabulary(texts: Iterable[str], size: int) -> PreTrainedTokenizerFast:
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [
            pre_tokenizers.Split(Regex(PIECES), "isolated"),
            pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False),
        ]
    )
    tokenizer.decoder = decoders.ByteLevel()
    marks: list[str | AddedToken] = [AddedToken(mark, lstrip=True) for mark in (EOS, BOS, SEP)]
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(vocab_size=size, special_tokens=marks, initial_alphabet=alphabet, show_progress=False)
    tokenizer.train_from_iterator(texts, trainer)
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token=EOS, pad_token=EOS)


def main() -> None:
    parser = parser_of(__doc__)
    parser.add_argument("data", type=Path, nargs="+", help="files of `qmwp export --format seq2seq`; never a test set")
    parser.add_argument("-o", "--output", type=Path, required=True, help="the model's folder")
    parser.add_argument("--layers", type=positive, default=4, help="transformer blocks")
    parser.add_argument("--heads", type=positive, default=4, help=f"each adds {HEAD_SIZE} to the width")
    parser.add_argument("--vocabulary", type=positive, default=4096, help="the most tokens to learn")
    parser.add_argument("--seed", type=int, default=0, help="for the first weights")
    options = parser.parse_args()

    texts = (
        text
        for file in options.data
        for example in read_examples(file)
        for text in (example.prompt, example.target.replace(SEP, ""))
    )
    tokenizer = learn_vocabulary(texts, options.vocabulary)
    width = HEAD_SIZE * options.heads
    set_seed(options.seed)
    # Qwen3 normalises queries and keys, which lets a small model take a high learning rate.
    model = Qwen3ForCausalLM(
        Qwen3Config(
            vocab_size=len(tokenizer),
            hidden_size=width,
            intermediate_size=2 * width,
            num_hidden_layers=options.layers,
            num_attention_heads=options.heads,
            num_key_value_heads=options.heads,
            head_dim=HEAD_SIZE,
            tie_word_embeddings=True,
            eos_token_id=tokenizer.eos_token_id,
            pad_token_id=None,
        )
    )
    model.save_pretrained(options.output)
    tokenizer.save_pretrained(options.output)
    print(f"Wrote {options.output}: {model.num_parameters():,} parameters, {len(tokenizer):,} tokens")


if __name__ == "__main__":
    main()
