"""The grammar of each tagger, joined to the public data, and the samples drawn from it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from scholarkg.language import wordlists
from training.bylines import byline
from training.grammar import Grammar, Maker
from training.public import PublicData
from training.samples import Sample, lay_out

_GRAMMARS = Path(__file__).parent / "grammar"
# How many lists each tagger learns from.
LISTS = {
    "works": 12000,
    "career": 4500,
    "awards": 5000,
    "talks": 5000,
    "teaching": 6000,
    "service": 6000,
    "prose": 7000,
}


def load_grammar(data: PublicData, tagger: str | None = None) -> Grammar:
    pools = data.pools | {"citation": data.citations}
    pools |= {label: list(names) for label, names in wordlists.groups("places").items()}
    makers: dict[str, Maker] = {name: partial(_draw, pool) for name, pool in pools.items()}
    makers["byline"] = lambda random: byline(grammar, random, with_owner=True)
    makers["others"] = lambda random: byline(grammar, random, with_owner=False)
    files = sorted((_GRAMMARS / "common").glob("*.txt"))
    grammar = Grammar([*files, _GRAMMARS / f"{tagger}.txt"] if tagger else files, makers)
    return grammar


def samples(grammar: Grammar, count: int, random: Random) -> Iterator[Sample]:
    for _ in range(count):
        layout = random.choice(grammar.rules["entry"])
        entries = [layout(random) for _ in range(random.choice((1, 2, 2, 3)))]
        if random.random() < 0.25:
            entries.insert(random.randrange(len(entries)), grammar.make("aside", random))
        yield lay_out(entries, random)


def _draw(pool: list[str], random: Random) -> str:
    return random.choice(pool)
