"""Against llama.cpp's own server. Its model is made here, so a grammar stands in for learning."""

import json
from contextlib import ExitStack
from pathlib import Path

import gguf
import numpy
import pytest

from tests.programs import free_port, program, running

PAGE = "# Ada Quill\n\nThe Golden Ladle, 2021, Zürich\n"
REPLY = "owner 1 | name: Ada Quill\naward 2 | name: The Golden Ladle | date: 2021 | org: Zürich\nEND"
WIDTH = 32


@pytest.fixture(scope="module")
def model_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("model") / "tiny.gguf"
    tokens = ["<unk>", "<s>", "</s>", *(f"<0x{byte:02X}>" for byte in range(256))]
    kinds = gguf.TokenType
    model = gguf.GGUFWriter(file, "llama")
    model.add_context_length(32_768)
    model.add_block_count(1)
    model.add_head_count(1)
    model.add_embedding_length(WIDTH)
    model.add_feed_forward_length(WIDTH)
    model.add_layer_norm_rms_eps(1e-5)
    model.add_tokenizer_model("llama")
    model.add_add_space_prefix(False)
    model.add_token_list(tokens)
    model.add_token_types([kinds.UNKNOWN, kinds.CONTROL, kinds.CONTROL, *[kinds.BYTE] * 256])
    squares = ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down")
    shapes = {f"blk.0.{name}": (WIDTH, WIDTH) for name in squares}
    shapes |= dict.fromkeys(("output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"), (WIDTH,))
    for name, shape in (shapes | {"token_embd": (len(tokens), WIDTH)}).items():
        model.add_tensor(f"{name}.weight", numpy.full(shape, 0.01, numpy.float32))
    model.write_header_to_file()
    model.write_kv_data_to_file()
    model.write_tensors_to_file()
    model.close()
    return file


@pytest.fixture
def serve(model_file, tmp_path, monkeypatch):
    def start(*options, says=REPLY):
        port = str(free_port())
        command = [program("llama-server"), "--model", model_file, "--host", "127.0.0.1", "--port", port]
        command += ["--threads", "1", "--parallel", "1", "--api-key", "sesame", "--chat-template", "chatml"]
        command += ["--grammar", f"root ::= {json.dumps(says)}", *options]
        servers.enter_context(running(command, tmp_path, "listening on"))
        for name, value in {"URL": f"http://127.0.0.1:{port}/v1", "MODEL": "tiny", "KEY": "sesame"}.items():
            monkeypatch.setenv(f"SCHOLARKG_LLM_{name}", value)

    with ExitStack() as servers:
        yield start


def test_the_servers_answer_becomes_facts(serve, write, run):
    serve()
    run("mark", write("ada.md", PAGE))
    assert "The Golden Ladle" in run("export", "ada.md").stdout


@pytest.mark.parametrize(
    ("options", "says", "key", "status", "said"),
    [
        ((), REPLY, "wrong", 2, "check SCHOLARKG_LLM_KEY"),
        (("--ctx-size", "256"), REPLY, "sesame", 2, "give the model a longer context"),
        (("--predict", "20"), REPLY, "sesame", 2, "answer was cut off"),
        ((), "Ada Quill is a fine scholar.", "sesame", 1, "holds no marks"),
    ],
)
def test_its_failures_are_clear_errors(serve, write, run, monkeypatch, options, says, key, status, said):
    serve(*options, says=says)
    monkeypatch.setenv("SCHOLARKG_LLM_KEY", key)
    assert said in run("mark", write("ada.md", PAGE), status=status).stderr
    assert not Path("scholarkg.marks.yaml").exists()
