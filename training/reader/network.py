"""The network, in the three parts that `scholarkg.read.extract.marking.model` describes."""

from itertools import accumulate

import torch
from torch import Tensor, nn
from torch.nn import functional

from scholarkg.read.extract.marking.labels import CHOICES, LABELS, LAYERS, OPENED
from scholarkg.read.extract.marking.pairs import PAIR_TRAITS
from scholarkg.read.extract.marking.spans import TAGS
from scholarkg.read.extract.marking.words import TRAITS

_WIDTH, _HEADS = 384, 12
_LINE, _WORD, _PAIR, _BORDERS = 96, 128, 160, 8
_STATE = _WIDTH
_DROPOUT = 0.15


class Layer(nn.Module):
    """BERT's. The windows lie end to end, so that nothing is spent on padding."""

    def __init__(self, weights: dict[str, Tensor], prefix: str) -> None:
        super().__init__()
        self.attend, self.merge = nn.Linear(_WIDTH, 3 * _WIDTH), nn.Linear(_WIDTH, _WIDTH)
        self.widen, self.narrow = nn.Linear(_WIDTH, 4 * _WIDTH), nn.Linear(4 * _WIDTH, _WIDTH)
        self.first_norm, self.second_norm = nn.LayerNorm(_WIDTH, 1e-12), nn.LayerNorm(_WIDTH, 1e-12)
        origins = {
            "attend": [f"attention.self.{part}" for part in ("query", "key", "value")],
            "merge": ["attention.output.dense"],
            "first_norm": ["attention.output.LayerNorm"],
            "widen": ["intermediate.dense"],
            "narrow": ["output.dense"],
            "second_norm": ["output.LayerNorm"],
        }
        self.load_state_dict(
            {
                f"{name}.{part}": torch.cat([weights[f"{prefix}.{origin}.{part}"] for origin in among])
                for name, among in origins.items()
                for part in ("weight", "bias")
            }
        )

    def forward(self, states: Tensor, lengths: list[int] | None) -> Tensor:
        asked = self.attend(states)
        attended = (
            torch.cat([_attended(one) for one in asked.split(lengths)]) if lengths else _attended(asked)
        )
        states = self.first_norm(states + self.merge(attended))
        return self.second_norm(states + self.narrow(functional.gelu(self.widen(states))))


class Encoder(nn.Module):
    """Pretrained vectors are frozen, so a word that the corpus lacks stays beside those that it has."""

    def __init__(self, weights: dict[str, Tensor], borrowed: Tensor) -> None:
        super().__init__()
        self.pieces = nn.Embedding.from_pretrained(weights["embeddings.word_embeddings.weight"].float())
        self.borrowed = nn.Embedding.from_pretrained(borrowed, freeze=False)
        places, segments = (
            weights[f"embeddings.{name}_embeddings.weight"] for name in ("position", "token_type")
        )
        self.places = nn.Embedding.from_pretrained((places + segments[0]).float())
        self.traits = nn.Embedding(sum(TRAITS.values()), _WIDTH)
        nn.init.zeros_(self.traits.weight)
        self.norm = nn.LayerNorm(_WIDTH, 1e-12)
        self.norm.load_state_dict(
            {part: weights[f"embeddings.LayerNorm.{part}"] for part in ("weight", "bias")}
        )
        names = {name.partition(".attention")[0] for name in weights if ".attention" in name}
        self.layers = nn.ModuleList(Layer(weights, f"encoder.layer.{index}") for index in range(len(names)))

    def forward(
        self,
        pieces: Tensor,
        traits: Tensor,
        firsts: Tensor,
        lengths: list[int] | None = None,
        resting: int = 0,
    ) -> Tensor:
        places = torch.cat([torch.arange(length) for length in lengths or [pieces.shape[0]]])
        known = self.pieces.num_embeddings
        own, borrowed = self.pieces(pieces.clamp(max=known - 1)), self.borrowed((pieces - known).clamp(min=0))
        states = self.norm(torch.where(pieces[:, None] < known, own, borrowed) + self.places(places))
        states = states + _summed(self.traits, traits) / 4
        with torch.no_grad():
            for layer in self.layers[:resting]:
                states = layer(states, lengths)
        for layer in self.layers[resting:]:
            states = layer(states, lengths)
        return states[firsts]


class Tagger(nn.Module):
    """One recurrent pass over the lines carries a heading down its section, and one joins the windows."""

    def __init__(self) -> None:
        super().__init__()
        self.norm, self.dropout = nn.LayerNorm(_WIDTH), nn.Dropout(_DROPOUT)
        self.over_lines = nn.LSTM(2 * _WIDTH, _LINE, bidirectional=True)
        self.line_to_word = nn.Linear(2 * _LINE, _WIDTH)
        self.over_words = nn.LSTM(_WIDTH, _WORD, bidirectional=True)
        self.word_to_state = nn.Linear(2 * _WORD, _STATE)
        self.sharing = nn.Buffer(_sharing())
        self.outputs = nn.Linear(_STATE, len(self.sharing))
        with torch.no_grad():
            self.outputs.weight *= 0.1
            self.outputs.bias[[0, *accumulate(TAGS[:-1])]] = 4
        self.line_kinds = nn.Linear(2 * _LINE, len(OPENED))

    def forward(self, states: Tensor, lines: Tensor) -> tuple[Tensor, ...]:
        """`lines` numbers each word's line, from 0 and without gaps. The last result only guides training."""
        states = self.dropout(self.norm(states))
        starts = torch.cat([lines[:1] + 1, lines[1:] - lines[:-1]]).nonzero()[:, 0]
        ends = torch.cat([starts[1:], torch.ones_like(lines).sum()[None]])
        of_lines = torch.cat([states[starts], _means(states, starts, ends)], 1)
        of_lines = self.over_lines(of_lines[:, None])[0][:, 0]
        states = states + self.line_to_word(self.dropout(of_lines))[lines]
        states = states + self.word_to_state(self.dropout(self.over_words(states[:, None])[0][:, 0]))
        outputs = functional.linear(
            states, self.sharing.T @ self.outputs.weight, self.outputs.bias @ self.sharing
        )
        *layers, kinds, goes_on = outputs.split([*TAGS, len(OPENED), 1], 1)
        tags = torch.cat([layer.log_softmax(1) for layer in layers], 1)
        return states, tags, kinds, goes_on[:, 0], self.line_kinds(of_lines)


class Linker(nn.Module):
    """Each word says how much of a border it is, and a pair knows how much of that lies between its spans."""

    def __init__(self) -> None:
        super().__init__()
        self.describe, self.labels = nn.Linear(3 * _STATE, _PAIR), nn.Embedding(len(LABELS), _PAIR)
        self.as_opening, self.as_field = nn.Linear(_PAIR, _PAIR), nn.Linear(_PAIR, _PAIR)
        self.traits = nn.Embedding(sum(PAIR_TRAITS.values()), _PAIR)
        self.borders, self.between = nn.Linear(_STATE, _BORDERS), nn.Linear(_BORDERS, _PAIR)
        self.pair = nn.Sequential(nn.GELU(), nn.Linear(_PAIR, _PAIR), nn.GELU(), nn.Linear(_PAIR, 1))
        self.choices = nn.Sequential(nn.Linear(2 * _PAIR, _PAIR), nn.GELU(), nn.Linear(_PAIR, len(CHOICES)))
        for embedding in (self.labels, self.traits):
            nn.init.normal_(embedding.weight, std=0.3)
        nn.init.constant_(self.borders.bias, -3)

    def forward(
        self, states: Tensor, spans: Tensor, openings: Tensor, candidates: Tensor, traits: Tensor
    ) -> tuple[Tensor, Tensor]:
        firsts, lasts, labels = spans.unbind(1)
        edges = torch.cat([states[firsts], states[lasts], _means(states, firsts, lasts + 1)], 1)
        described = functional.gelu(self.describe(edges) + self.labels(labels))
        passed = self.borders(states).sigmoid().cumsum(0)[firsts]
        between = (passed[candidates] - passed[openings][:, None]).abs().add(1).log()
        pairs = self.as_opening(described)[openings][:, None] + self.as_field(described)[candidates]
        links = self.pair(pairs + _summed(self.traits, traits) + self.between(between))[..., 0]
        shares = links.detach().sigmoid() * (candidates != openings[:, None])
        fields = (shares[..., None] * described[candidates]).sum(1)
        return links, self.choices(torch.cat([described[openings], fields], 1))


class Reader(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.encoder, self.tagger, self.linker = encoder, Tagger(), Linker()


def _sharing() -> Tensor:
    """A tag also gets the scores of its label, field and place in a span, so rare ones learn from others."""
    tags: list[list[str]] = []
    for number, labels in enumerate(LAYERS):
        tags.append([])
        for label in labels:
            kind, _, field = label.rpartition(".")
            shared = [label, f"field {field}", *[f"kind {kind}"] * bool(kind)]
            tags += [[*shared, f"{place} {number}"] for place in ("first", "other")]
    tags += [*([f"kind {kind}"] for kind in OPENED), []]
    names = sorted({name for tag in tags for name in tag})
    return torch.cat([torch.eye(len(tags)), torch.tensor([[name in tag for tag in tags] for name in names])])


def _attended(asked: Tensor) -> Tensor:
    """Written out, since PyTorch's own kernel takes twice as long on a processor."""
    query, key, value = (
        asked.view(-1, 3 * _HEADS, _WIDTH // _HEADS).transpose(0, 1).contiguous().split(_HEADS)
    )
    shares = (query * (_WIDTH // _HEADS) ** -0.5 @ key.transpose(1, 2)).softmax(-1)
    return (shares @ value).transpose(0, 1).reshape(-1, _WIDTH)


def _summed(embedding: nn.Embedding, values: Tensor) -> Tensor:
    """As a product, which is much faster to train than a look-up."""
    counts = torch.zeros(*values.shape[:-1], embedding.num_embeddings).scatter(-1, values, 1.0)
    return counts @ embedding.weight


def _means(states: Tensor, starts: Tensor, ends: Tensor) -> Tensor:
    sums = functional.pad(states.cumsum(0), (0, 0, 1, 0))
    return (sums[ends] - sums[starts]) / (ends - starts)[:, None]
