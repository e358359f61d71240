"""Loads a causal model, and lays out its input in the same way for training and for prediction."""

from collections.abc import Sequence

import torch
from tokenizers import AddedToken
from transformers import AutoModelForCausalLM, AutoTokenizer, PreTrainedModel, PreTrainedTokenizerBase

from examples import BOS, EOS, SEP, Example


def load(name: str, dtype: torch.dtype | str) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
    """A model that knows <bos> and <sep>. Its own end token, which it has learned already, serves as <eos>."""
    try:
        tokenizer: PreTrainedTokenizerBase = AutoTokenizer.from_pretrained(name)
        model: PreTrainedModel = AutoModelForCausalLM.from_pretrained(name, dtype=dtype)
    except (OSError, ValueError) as error:
        raise SystemExit(f"cannot load the model {name}: {error}") from error
    known = tokenizer.get_vocab()
    tokenizer.add_tokens([AddedToken(mark, lstrip=True, normalized=False) for mark in (BOS, SEP) if mark not in known])
    if tokenizer.eos_token is None:
        tokenizer.add_special_tokens({"eos_token": EOS})
    if tokenizer.pad_token is None:
        tokenizer.pad_token = tokenizer.eos_token
    if len(tokenizer) > model.config.get_text_config().vocab_size:
        model.resize_token_embeddings(len(tokenizer))
    return model, tokenizer


def context_length(model: PreTrainedModel, wanted: int) -> int:
    return min(wanted, getattr(model.config.get_text_config(), "max_position_embeddings", None) or wanted)


def encode_prompts(tokenizer: PreTrainedTokenizerBase, examples: Sequence[Example]) -> list[list[int]]:
    """Each prompt up to the <bos> that starts its reply."""
    start = tokenizer(BOS, add_special_tokens=False)["input_ids"]
    encoded = tokenizer([example.prompt for example in examples], split_special_tokens=True)["input_ids"]
    return [ids + start for ids in encoded]


def encode_targets(tokenizer: PreTrainedTokenizerBase, examples: Sequence[Example]) -> list[list[int]]:
    encoded = tokenizer([example.target for example in examples], add_special_tokens=False)["input_ids"]
    return [[*ids, tokenizer.eos_token_id] for ids in encoded]
