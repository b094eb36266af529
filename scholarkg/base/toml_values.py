"""TOML as the line-keeping values of `structured`."""

import re
import tomllib
from bisect import bisect_left
from collections import defaultdict

from scholarkg.base import limits
from scholarkg.base.diagnostics import Source, invalid
from scholarkg.base.structured import Map, Seq, Value

_KEY = re.compile(r"""[ \t]*+(?:\[++(?:[\w-]++\.)*+([\w-]++)\]|["']?([\w-]++)["']?[ \t]*+=)""")


def load_toml(text: str, file: str, first_line: int = 1) -> Value:
    try:
        return _Placer(text, first_line).place(tomllib.loads(text), first_line, 0)
    except (ValueError, RecursionError) as error:
        found = re.search(r" \(at line (\d+).*", str(error))
        source = Source(file, int(found[1]) + first_line - 1 if found else None)
        reason = str(error).replace(found[0], "") if found else error
        raise invalid(f"is not valid TOML: {reason}", source, "check the quotes and brackets there") from None


class _Placer:
    """`tomllib` tells no lines. A key is taken to be on the first line that sets it, from its table on."""

    def __init__(self, text: str, first_line: int) -> None:
        self._lines: dict[str, list[int]] = defaultdict(list)
        for number, line in enumerate(text.split("\n"), first_line):
            if found := _KEY.match(line):
                self._lines[found[1] or found[2]].append(number)

    def _next(self, key: str, start: int, skip: int = 0) -> int:
        lines = self._lines[key]
        index = bisect_left(lines, start) + skip
        return lines[index] if index < len(lines) else start

    def place(self, value: object, line: int, depth: int, key: str = "") -> Value:
        if depth > limits.MAX_DATA_DEPTH:
            raise ValueError(f"it is nested more than {limits.MAX_DATA_DEPTH} levels deep")
        if isinstance(value, dict):
            mapping = Map(line)
            for name, inner in value.items():
                mapping.lines[name] = self._next(name, line)
                mapping[name] = self.place(inner, mapping.lines[name], depth + 1, name)
            return mapping
        if isinstance(value, list):
            items = Seq(line)
            for index, inner in enumerate(value):
                items.lines.append(self._next(key, line, index) if isinstance(inner, dict) else line)
                items.append(self.place(inner, items.lines[-1], depth + 1))
            return items
        return str(value).lower() if isinstance(value, bool) else str(value) or None
