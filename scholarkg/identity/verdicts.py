"""Turns rows of a merge report into rules, and adds them to the identities file."""

import json
import re
from collections.abc import Collection

from scholarkg.base.diagnostics import Source, failure, invalid
from scholarkg.base.spreadsheets import tables_in
from scholarkg.identity.model import Rule
from scholarkg.identity.report import HEADER, KEPT_APART, MERGED, unescaped
from scholarkg.identity.rules import KINDS, VERSION, read_rules

_VERDICTS = {"same": True, "different": False}
_HINT = "write `same` or `different` in the first column of a row, or give the numbers of near misses"


def verdicts_in(data: bytes, file: str, accepted: Collection[int]) -> list[Rule]:
    """Those that the user wrote in the first column, and the rows with these numbers."""
    tables = tables_in(data, file, lambda cells: tuple(cells[: len(HEADER)]) == HEADER)
    if not tables:
        raise invalid("is not a merge report", Source(file), "`scholarkg export --merge-report` writes one")
    rows = tables[0].rows
    if unknown := set(accepted) - {row.number for row in rows}:
        raise failure(f"has no decision in row {min(unknown)}", Source(file), "the header is row 1")
    rules = []
    for row in rows:
        decision, kind, first, second, *_ = [*row.cells, "", "", ""]
        decision = decision.lower()
        if decision not in (KEPT_APART, MERGED, *_VERDICTS):
            raise invalid(f'"{decision[:40]}" is no decision', row.source, _HINT)
        if decision in _VERDICTS or row.number in accepted:
            if kind not in KINDS or not (first and second):
                raise invalid("this row has lost its kind or a mention", row.source, "write the report again")
            rules.append(Rule(kind, _VERDICTS.get(decision, True), (unescaped(first), unescaped(second))))
    if not rules:
        raise invalid("no row is marked", Source(file), _HINT)
    return rules


def with_rules(text: str, file: str, rules: list[Rule]) -> tuple[str, int]:
    """The identities file with those that are new, and their number. What the user wrote stays as it is."""
    text = (text.rstrip() or f"version: {VERSION}") + "\n"
    known = {_gist(rule): rule for rule in read_rules(text, file)}
    new = {_gist(rule): rule for rule in rules if _gist(rule) not in known}
    for kind, same, mentions in new:
        if rival := (known | new).get((kind, not same, mentions)):
            message = f"another rule says the opposite of {' and '.join(rival.mentions)}"
            raise invalid(message, rival.source, "remove the one that is wrong")
    for verdict, same in _VERDICTS.items():
        text = _with_list(text, file, verdict, [rule for rule in new.values() if rule.same == same])
    if {_gist(rule) for rule in read_rules(text, file)} != {*known, *new}:
        raise _badly_laid_out(file)
    return text, len(new)


def _gist(rule: Rule) -> tuple[str, bool, frozenset[str]]:
    return rule.kind, rule.same, frozenset(rule.mentions)


def _with_list(text: str, file: str, verdict: str, rules: list[Rule]) -> str:
    if not rules:
        return text
    text = re.sub(rf"^{verdict}: *\[ *\]", f"{verdict}:", text, flags=re.M)
    if not re.search(rf"^{verdict}:", text, re.M):
        text += f"{verdict}:\n"
    start = re.search(rf"^{verdict}: *(?:#.*)?\n(?=(?: *(?:#.*)?\n)*( *)- |)", text, re.M)
    if not start:
        raise _badly_laid_out(file)
    indent = "  " if start[1] is None else start[1]
    lines = (f"{indent}- {rule.kind}: {json.dumps(rule.mentions, ensure_ascii=False)}\n" for rule in rules)
    return text[: start.end()] + "".join(lines) + text[start.end() :]


def _badly_laid_out(file: str) -> Exception:
    hint = "put each rule on a line of its own after a dash"
    return failure("a rule cannot be added to this file as it is laid out", Source(file), hint)
