"""The merge report: what was made one and why, and what nearly was."""

from collections.abc import Iterable

from scholarkg.base.escaping import printable_line, starts_formula
from scholarkg.identity.model import Decision

HEADER = ("decision", "kind", "first", "second", "reason")
MERGED, KEPT_APART = "merged", "kept apart"


def format_report(decisions: Iterable[Decision]) -> str:
    """Tab-separated, near misses first. Mentions are written as the identities file takes them."""
    rows = [HEADER]
    for d in sorted(set(decisions), key=lambda d: (d.merged, d)):
        rows.append((MERGED if d.merged else KEPT_APART, d.kind, d.first, d.second, d.reason))
    return "".join("\t".join(map(_cell, row)) + "\n" for row in rows)


def _cell(text: str) -> str:
    """Safe on a terminal and in a spreadsheet."""
    text = printable_line(text)
    return f"'{text}" if _is_unsafe(text) else text


def unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _is_unsafe(cell[1:]) else cell


def _is_unsafe(text: str) -> bool:
    return starts_formula(text) or text.lstrip().startswith('"')
