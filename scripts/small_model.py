"""Tries a real, very small model on runs, narration and vignettes: python scripts/small_model.py FOLDER

It needs `pip install gguf safetensors ml_dtypes`, and llama.cpp's llama-server on the PATH. The model is downloaded
from Hugging Face (270 MB). It reasons badly: this tries the machinery, and says nothing about models.
"""

from __future__ import annotations

import json
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

MODEL, WINDOW = "HuggingFaceTB/SmolLM2-135M-Instruct", 8192
MATRIX = """\
models = [{{ model = "openai/smollm2", name = "SmolLM2-135M" }}]
strategies = ["question-only", "evidence-only", "bm25", "hybrid", "iterative", "self-route", "long-context"]
api_base = "{url}"
context_window = {window}
concurrency = 1
budget = 600
max_tokens = 200

# Left to itself, a model this small never ends with JSON.
[params]
temperature = 0
response_format = {{ type = "json_schema", json_schema = {{ name = "reply", schema = {schema} }} }}
"""
SCHEMA = (
    '{ type = "object", required = ["answer", "evidence"], properties = { answer = { type = "string", maxLength = 60 },'
    ' evidence = { type = "array", maxItems = 4, items = { type = "string", maxLength = 6 } } } }'
)
VIGNETTES = (
    "A 52-year-old man with hypertension has fever and a cough. He denies chest pain. He has pneumonia.",
    "A 55-year-old man with hypertension has a hot, swollen toe. The diagnosis is gout.",
    "A 34-year-old woman has a throbbing headache with nausea. The diagnosis is migraine.",
)
WORDS = {"type": "string", "maxLength": 40}
ITEM = {"type": {"enum": ["diagnosis", "history", "symptom"]}, "name": WORDS, "quote": WORDS}
LISTED = {"type": "array", "minItems": 1, "maxItems": 5, "items": {"properties": ITEM, "required": list(ITEM)}}
ITEMS = {"name": "items", "schema": {"type": "object", "properties": {"items": LISTED}, "required": ["items"]}}


def convert(out: Path) -> None:
    """Writes the model as GGUF, without torch."""
    import gguf
    import ml_dtypes  # noqa: F401 (gives numpy the bfloat16 of the weights)
    import numpy as np
    from huggingface_hub import snapshot_download
    from safetensors.numpy import load_file

    folder = Path(snapshot_download(MODEL, allow_patterns=["config.json", "tokenizer*.json", "model.safetensors"]))
    config, tokenizer = (json.loads((folder / name).read_bytes()) for name in ("config.json", "tokenizer.json"))
    layers, heads, shared = (config[f"num_{name}"] for name in ("hidden_layers", "attention_heads", "key_value_heads"))
    writer = gguf.GGUFWriter(scratch := out.with_suffix(".part"), "llama")
    writer.add_context_length(WINDOW)
    writer.add_block_count(layers)
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(shared)
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

    vocabulary, special = tokenizer["model"]["vocab"], {each["content"] for each in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
    for name, weights in load_file(folder / "model.safetensors").items():
        # llama.cpp rotates neighboring rows of a head, where the checkpoint pairs its two halves.
        if count := {"q_proj": heads, "k_proj": shared}.get(name.split(".")[-2]):
            weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        writer.add_tensor(names.get_name(name, [".weight"]), weights.astype(np.float32))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    scratch.replace(out)


@contextmanager
def serving(weights: Path) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--model", weights, "--host", "127.0.0.1", "--port", port, "--ctx-size", WINDOW, "--parallel", 1]
    log = weights.with_suffix(".log")
    with (
        log.open("w") as file,
        subprocess.Popen(["llama-server", *map(str, options)], stdout=file, stderr=file) as server,
    ):
        try:
            while not _is_ready(port):
                if server.poll() is not None:
                    sys.exit(f"llama-server stopped. See {log}.")
                time.sleep(0.5)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


def _is_ready(port: int) -> bool:
    with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health", timeout=5):
        return True
    return False


def longitude(*arguments: object) -> None:
    if status := subprocess.call([sys.executable, "-m", "longitude", *map(str, arguments)]):
        sys.exit(status)


def author(folder: Path, *model: object) -> None:
    longitude("build", folder / "one", "--cases", 1, "--tokens", 8000)
    as_json = "--param", 'response_format={"type": "json_object"}'
    longitude(
        "narrate", folder / "one", "--out", folder / "narrated", "--tries", 2, "--max-tokens", 200, *as_json, *model
    )
    longitude("verify", folder / "narrated")
    (source := folder / "vignettes.jsonl").write_text("".join(json.dumps({"text": each}) + "\n" for each in VIGNETTES))
    items = "--param", f"response_format={json.dumps({'type': 'json_schema', 'json_schema': ITEMS})}"
    longitude("vignettes", source, "--out", folder / "patients", "--max-tokens", 400, *items, *model)


def main(folder: Path) -> None:
    if not shutil.which("llama-server"):
        sys.exit("llama-server is not on the PATH. Install llama.cpp, which conda-forge and Homebrew have.")
    folder.mkdir(parents=True, exist_ok=True)
    if not (weights := folder / "model.gguf").exists():
        convert(weights)
    longitude("build", folder / "cohort", "--cases", 6, "--tokens", 8000)
    with serving(weights) as url:
        (folder / "matrix.toml").write_text(MATRIX.format(url=url, window=WINDOW, schema=SCHEMA))
        longitude("matrix", folder / "cohort", folder / "matrix.toml", "--out", folder / "runs")
        author(folder, "--model", "openai/smollm2", "--api-base", url, "--concurrency", 1, "--param", "temperature=0")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
