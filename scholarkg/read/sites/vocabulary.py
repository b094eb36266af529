"""What the name of a page, folder, data file or key says about its content."""

import re
from typing import Any

from scholarkg.base.tables import read_table
from scholarkg.language import wordlists
from scholarkg.language.headings import meaning_of
from scholarkg.language.text import fold

_WORD = re.compile(r"[^\W\d_]+")
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")


def table(name: str) -> dict[str, Any]:
    return read_table(f"read/sites/data/{name}.toml")


def _words(name: str) -> list[str]:
    return _WORD.findall(fold(_CAMEL.sub(" ", name[:200].replace("&shy;", "").replace("\xad", ""))))


def kind_of(name: str | None) -> str | None:
    words = _words(name or "")
    own = {wordlists.labels("page-kinds").get(word) for word in words}
    known = [table("aliases")["headings"].get(kind, kind) for kind in meaning_of(" ".join(words)).kinds]
    if "others" not in own and known and known[0] not in ("about", "others"):
        return str(known[0])
    return next(
        (kind for kind in (*wordlists.groups("page-kinds"), *known) if kind in own or kind in known), None
    )


def plain_kind_of(name: str | None, owner: str = "") -> str | None:
    """As `kind_of`, if the name says nothing more: "Selected Talks", but not "Research Methods"."""
    idle = wordlists.folded("sites", "idle") | set(_words(owner))
    rest = [
        word for word in _words(name or "") if word not in idle and word not in wordlists.labels("page-kinds")
    ]
    return kind_of(name) if not rest or meaning_of(" ".join([*rest, "publications"])).pure else None


def is_about_owner(*names: str | None, owner: str = "") -> bool:
    """Judges a page by its title, file name and address."""
    kinds = {plain_kind_of(name, owner) for name in names}
    is_topic = any(
        word in wordlists.folded("sites", "topics") for name in names for word in _words(name or "")
    )
    return "others" not in kinds and not is_topic and bool(kinds - {None, "certificates"})
