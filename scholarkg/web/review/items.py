"""What a card shows and what can be done about it."""

from collections import Counter
from collections.abc import Iterable
from hashlib import sha256

from msgspec import Struct

from scholarkg.base.diagnostics import Source
from scholarkg.profile.model import Fact
from scholarkg.refine.corrections.ledger import Outcome, Target
from scholarkg.web.review.wording import Detail


class Item(Struct, eq=False):
    """A fact, an unread line, a message or a correction.

    Its `key` comes from what it says and not from where it stands, so a page that is out of date can
    only ever act on the item that it shows.
    """

    key: str
    kind: str  # "fact", "doubt", "unread", "correction", or a message's severity
    title: str
    actions: list[str]
    details: list[Detail] = []
    sources: list[Source] = []  # where it is, unless it is a fact
    section: str = ""  # of its fact, or where one would be added
    fact: Fact | None = None
    confidence: float = 1.0
    fact_key: str = ""  # of the card of its fact, if that is another
    text: str = ""  # that a correction quotes to ignore it
    family: str = ""  # shared by the messages that differ only in what they quote
    outlasts_a_fix: bool = False  # as the line does, or a message from before the corrections were applied
    asks_for: tuple[str, ...] = ()  # fields
    guess: Fact | None = None
    outcome: Outcome | None = None
    choices: dict[str, tuple[str, Target]] = {}  # to which the correction can be narrowed


def key_for(*content: object) -> str:
    return "k" + sha256(ascii(content).encode()).hexdigest()[:12]


def numbered(keys: Iterable[str]) -> list[str]:
    """Those that repeat get a count."""
    keys = list(keys)
    totals, seen = Counter(keys), Counter[str]()
    unique = []
    for key in keys:
        seen[key] += 1
        unique.append(key if totals[key] == 1 else f"{key}-{seen[key]}-{totals[key]}")
    return unique
