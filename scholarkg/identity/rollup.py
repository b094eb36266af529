"""Making one fact, and one key, out of all the mentions of a thing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from scholarkg.identity.model import Identity
from scholarkg.language.text import key
from scholarkg.profile.model import Fact

F = TypeVar("F", bound=Fact)


def roll_up(facts: Sequence[F], **chosen: Any) -> F:
    """The first fact, with the `chosen` fields, and with its gaps filled from the others."""
    first = facts[0]
    if len(facts) > 1:
        for field in first.__struct_fields__:
            if field not in chosen and not getattr(first, field):
                chosen[field] = next(filter(None, (getattr(f, field) for f in facts)), getattr(first, field))
    return replace(first, **chosen)


def commonest(spellings: Iterable[str]) -> str:
    """Ties go to "Given Family", then to accents, mixed case and length, and never to input order."""
    counts = Counter(spellings)
    if len(counts) == 1:
        return next(iter(counts))
    return max(counts, key=lambda s: (counts[s], "," not in s, not s.isascii(), not s.isupper(), len(s), s))


def other_spellings(name: str, spellings: Iterable[str]) -> list[str]:
    return sorted(set(spellings) - {name})


def tell_apart(identities: Sequence[Identity[F]], detail: Callable[[Identity[F]], str]) -> None:
    """Extend the keys that are not unique: by `detail`, and as a last resort by a count."""
    by_key: dict[str, list[Identity[F]]] = defaultdict(list)
    for identity in identities:
        by_key[identity.key].append(identity)
    for namesakes in by_key.values():
        seen: Counter[str] = Counter()
        for identity in namesakes if len(namesakes) > 1 else ():
            more = key(detail(identity))
            seen[more] += 1
            identity.key += f"|{more}|{seen[more]}"


def index(identities: Iterable[Identity[F]]) -> dict[int, Identity[F]]:
    return {id(fact): identity for identity in identities for fact in (identity.fact, *identity.mentions)}
