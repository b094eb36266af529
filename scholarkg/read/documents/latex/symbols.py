"""The characters that commands and ligatures stand for, as pylatexenc knows them."""

from functools import cache, lru_cache
from typing import Any

LIGATURES = {"--": "–", "---": "—", "``": "“", "''": "”", "`": "‘", "~": " "}


@cache
def _converter() -> Any:
    from pylatexenc.latex2text import LatexNodes2Text

    return LatexNodes2Text()


def symbol(name: str) -> str | None:
    known = _converter().latex_context.get_macro_spec(name)
    text = known and known.simplify_repl
    return text if isinstance(text, str) and "%" not in text else None


@lru_cache(maxsize=1000)
def accented(accent: str, letter: str) -> str:
    return str(_converter().latex_to_text(f"{accent}{{{letter}}}"))
