"""The encoder that training starts from. It knows only English, so it borrows words from another one."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer

from scholarkg.language.text import has_cjk

ENCODER = "intfloat/e5-small-v2"
LENDER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
VECTORS = "embeddings.word_embeddings.weight"
_CHARACTERS = 5_000


class Start(NamedTuple):
    weights: dict[str, torch.Tensor]
    vocabulary: list[str]
    borrowed: torch.Tensor  # the vectors of the pieces that were added to it


def start_for(foreign_pages: Iterable[str]) -> Start:
    """Adds the commonest Chinese characters, and the words that recur in these pages."""
    (weights, own), (lent, other) = map(_fetched, (ENCODER, LENDER))
    known = own.get_vocab()
    theirs: dict[str, int] = {}
    for piece, index in sorted(other.get_vocab().items(), key=lambda item: item[1]):
        word = own.normalizer.normalize_str(piece.removeprefix("▁")).strip()
        if word.isalpha() and (len(word) == 1 if has_cjk(word) else piece.startswith("▁")):
            theirs.setdefault(word, index)
    pages = (own.pre_tokenizer.pre_tokenize_str(own.normalizer.normalize_str(page)) for page in foreign_pages)
    uses = Counter(word for page in pages for word in {word for word, _ in page})
    new = [word for word in theirs if word not in known]
    added = [word for word in new if has_cjk(word)][:_CHARACTERS]
    added += [word for word in new if uses[word] > 1 and not has_cjk(word)]
    # The words that both know give the map from the one's vectors to the other's.
    shared = [word for word in theirs if word in known]
    source = torch.nn.functional.pad(lent[VECTORS].float(), (0, 1), value=1)
    target = weights[VECTORS][[known[word] for word in shared]].float()
    mapped = torch.linalg.lstsq(source[[theirs[word] for word in shared]].double(), target.double()).solution
    borrowed = source[[theirs[word] for word in added]] @ mapped.float() - target.mean(0)
    borrowed *= (target - target.mean(0)).norm(dim=1).mean() / borrowed.norm(dim=1, keepdim=True)
    return Start(weights, [*sorted(known, key=known.__getitem__), *added], borrowed + target.mean(0))


def _fetched(name: str) -> tuple[dict[str, torch.Tensor], Tokenizer]:
    vocabulary = Path(hf_hub_download(name, "tokenizer.json")).read_text("utf-8")
    return load_file(hf_hub_download(name, "model.safetensors")), Tokenizer.from_str(vocabulary)
