"""The package's own TOML tables. Words are not kept in these, but in `language.wordlists`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parents[1]


@cache
def read_table(path: str) -> dict[str, Any]:
    """`path` starts inside the package, as "profile/kinds.toml" does."""
    return tomllib.loads((_PACKAGE / path).read_text("utf-8"))
