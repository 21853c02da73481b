"""Make meanings.npy: a row of bits for each word of ../words/frequencies.txt.gz, alike for words that are.

Run: uv run --with onnxruntime --with 'tokenizers<0.23' python data/strands/build.py
It downloads all-MiniLM-L6-v2 from Hugging Face.
"""

from itertools import groupby
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from onnxruntime import InferenceSession
from tokenizers import Tokenizer

from workbench.lexicon.shipped import frequencies

MODEL = "Xenova/all-MiniLM-L6-v2"
BITS = 256
SKIPPED_AXES = 3  # the vectors differ most in how rare a word is and the like, which is not its meaning


def main() -> None:
    known = frequencies()
    vectors = embedded([word.lower() for word in known.rows])
    is_familiar = known.zipf[:-1] >= 3
    vectors -= vectors[is_familiar].mean(axis=0)
    axes = np.linalg.svd(vectors[is_familiar], full_matrices=False)[2][SKIPPED_AXES:][:BITS]
    # After a random turn each axis says as much as any other, and its sign is enough to keep.
    turn = np.linalg.qr(np.random.default_rng(0).normal(size=(BITS, BITS)))[0]
    np.save(Path(__file__).with_name("meanings.npy"), np.packbits(vectors @ axes.T @ turn > 0, axis=1))


def embedded(words: list[str]) -> NDArray[np.float32]:
    """The model's vector for each word, of length 1."""
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    model = InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    tokens, vectors = {word: tokenizer.encode(word).ids for word in words}, {}
    by_length = sorted(words, key=lambda word: len(tokens[word]))
    for _, alike in groupby(enumerate(by_length), lambda pair: (pair[0] // 512, len(tokens[pair[1]]))):
        batch = [word for _, word in alike]
        ids = np.array([tokens[word] for word in batch])
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vectors |= zip(batch, model.run(None, inputs)[0].mean(axis=1), strict=True)
    stacked = np.array([vectors[word] for word in words])
    return stacked / np.linalg.norm(stacked, axis=1, keepdims=True)


if __name__ == "__main__":
    main()
