"""The merge report: what was made one and why, and what nearly was."""

from collections.abc import Iterable

from scholarkg.base.escaping import printable_line, starts_formula
from scholarkg.identity.model import Decision


def format_report(decisions: Iterable[Decision]) -> str:
    """Tab-separated, near misses first. Mentions are written as the identities file takes them."""
    rows = [("decision", "kind", "first", "second", "reason")]
    for d in sorted(set(decisions), key=lambda d: (d.merged, d)):
        rows.append(("merged" if d.merged else "kept apart", d.kind, d.first, d.second, d.reason))
    return "".join("\t".join(map(_cell, row)) + "\n" for row in rows)


def _cell(text: str) -> str:
    """Safe on a terminal and in a spreadsheet."""
    text = printable_line(text)
    return f"'{text}" if starts_formula(text) or text.lstrip().startswith('"') else text
