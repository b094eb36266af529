"""Turns rows of a merge report into rules, and adds them to the identities file."""

import json
import re
from collections import defaultdict
from collections.abc import Collection
from itertools import combinations

from scholarkg.base.diagnostics import Source, failure, invalid
from scholarkg.base.spreadsheets import tables_in
from scholarkg.identity.model import Rule
from scholarkg.identity.report import HEADER, KEPT_APART, MERGED, unescaped
from scholarkg.identity.rules import KINDS, VERSION, read_rules

_Mention = tuple[str, str]  # its kind and text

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
            if decision == "different" and row.number in accepted:
                message = f"row {row.number} is to be accepted, but is marked `different`"
                raise invalid(message, row.source, "leave out its number, or write `same`")
            mentions = unescaped(first), unescaped(second)
            rules.append(Rule(kind, _VERDICTS.get(decision, True), mentions, row.source))
    if not rules:
        raise invalid("no row is marked", Source(file), _HINT)
    return rules


def with_rules(text: str, file: str, rules: list[Rule]) -> tuple[str, int]:
    """The identities file with those that are new, and their number. What the user wrote stays as it is."""
    text = (text.rstrip() or f"version: {VERSION}") + "\n"
    known = {_gist(rule): rule for rule in read_rules(text, file)}
    new = {_gist(rule): rule for rule in rules if _gist(rule) not in known}
    _refuse_contradictions(list(known.values()), list(new.values()))
    for verdict, same in _VERDICTS.items():
        text = _with_list(text, file, verdict, [rule for rule in new.values() if rule.same == same])
    if {_gist(rule) for rule in read_rules(text, file)} != {*known, *new}:
        raise _badly_laid_out(file)
    return text, len(new)


def _refuse_contradictions(known: list[Rule], new: list[Rule]) -> None:
    """Two who are each the same as a third are not different. The file's own exceptions may stay."""
    before, after = _links(known), _links(known + new)
    for rule in (rule for rule in known + new if not rule.same):
        for pair in combinations(rule.mentions, 2):
            first, second = ((rule.kind, mention) for mention in pair)
            chain = _chain(first, second, after)
            if chain and (rule in new or not _chain(first, second, before)):
                places = ", ".join(str(link.source) for link in chain)
                message = f"keeps {' and '.join(pair)} apart, but what stands at {places} says the opposite"
                raise invalid(message, rule.source, "change the one that is wrong")


def _links(rules: list[Rule]) -> dict[_Mention, list[Rule]]:
    links = defaultdict(list)
    for rule in rules:
        for mention in rule.mentions * rule.same:
            links[rule.kind, mention].append(rule)
    return links


def _chain(start: _Mention, goal: _Mention, links: dict[_Mention, list[Rule]]) -> list[Rule]:
    """The fewest rules that make the two one, if any do."""
    chains: dict[_Mention, list[Rule]] = {start: []}
    reached = [start]
    for here in reached:
        for rule in links.get(here, ()):
            for there in ((rule.kind, mention) for mention in rule.mentions):
                if there not in chains:
                    chains[there] = [*chains[here], rule]
                    reached.append(there)
    return chains.get(goal, [])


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
