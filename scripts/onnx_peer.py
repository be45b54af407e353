"""Times ONNX Runtime on one thread, on the model and texts of meaning's BenchmarkEncoder.

    pip install torch 'transformers<5' onnx onnxruntime pyyaml
    python scripts/onnx_peer.py
"""

import json
import statistics
import tempfile
import time
from pathlib import Path

import onnxruntime
import torch
import transformers
import yaml
from onnxruntime.quantization import QuantType, quantize_dynamic

# Our tuning changes the weights' values and not their shapes, so it costs no time.
MODEL = "sentence-transformers/all-mpnet-base-v2"
BOARD = Path(__file__).parent.parent / "testdata/boards/skywave"
INPUTS = ["input_ids", "attention_mask"]


def open_in_eight_bits(folder):
    model = transformers.AutoModel.from_pretrained(MODEL, add_pooling_layer=False).eval()
    tokens = torch.ones(2, 9, dtype=torch.long)
    axes = {name: {0: "text", 1: "token"} for name in INPUTS + ["states"]}
    whole, small = f"{folder}/whole.onnx", f"{folder}/small.onnx"
    torch.onnx.export(
        model, (tokens, tokens), whole, input_names=INPUTS, output_names=["states"], dynamic_axes=axes, dynamo=False
    )
    quantize_dynamic(whole, small, weight_type=QuantType.QInt8, per_channel=True)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(small, options)


def ms_a_text(session, tokenizer, texts, batch):
    times = []
    for _ in range(3):
        start = time.perf_counter()
        for first in range(0, len(texts), batch):
            tokens = tokenizer(texts[first : first + batch], padding=True, return_tensors="np")
            session.run(None, {name: tokens[name] for name in INPUTS})
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1000 / len(texts)


def main():
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    questions = [json.loads(line)["q"] for line in (BOARD / "questions.jsonl").read_text().splitlines()][:100]
    facts = [entry["fact"] for entry in yaml.safe_load((BOARD / "knowledge.yml").read_text())]
    facts.sort(key=lambda fact: len(tokenizer(fact).input_ids))  # so that a batch needs little padding
    with tempfile.TemporaryDirectory() as folder:
        session = open_in_eight_bits(folder)
    for name, texts, batch in [("questions", questions, 1), ("facts", facts, 1), ("facts in batches", facts, 4)]:
        print(f"{name}: {ms_a_text(session, tokenizer, texts, batch):.1f} ms/text")


main()
