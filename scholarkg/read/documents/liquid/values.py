"""A site's data as Liquid sees it. Texts remember where they were written, so printing can be traced."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from scholarkg.base.patterns import lazy

UNTOLD = object()  # a value that only a real build knows

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_INTEGER = lazy("0|-?[1-9][0-9]{0,17}")


class UntoldError(Exception):
    """Only a real build could evaluate this."""


class Mark(NamedTuple):
    """A value of the entry that starts at `line`."""

    file: str
    line: int | None
    text: str


class Traced(str):
    """A text that was made from `marks`. A guess may be printed, but decides no condition."""

    marks: frozenset[Mark]
    is_guess: bool

    def __new__(cls, text: str, marks: frozenset[Mark] = frozenset(), is_guess: bool = False) -> "Traced":
        traced = super().__new__(cls, text)
        traced.marks, traced.is_guess = marks, is_guess
        return traced


class _Number(int):
    """Parsed data does not tell 2020 from "2020", so this equals both."""

    def __eq__(self, other: object) -> bool:
        return str(self) == other if isinstance(other, str) else int(self) == other

    __hash__ = int.__hash__


class Lazy(Mapping[str, object]):
    """Each value is made when it is first asked for."""

    def __init__(self, makers: Mapping[str, Callable[[], object]]) -> None:
        self._makers = {name: cache(make) for name, make in makers.items()}

    def __getitem__(self, name: str) -> object:
        return self._makers[name]()

    def __iter__(self) -> Iterator[str]:
        return iter(self._makers)

    def __len__(self) -> int:
        return len(self._makers)


class Partial(dict[str, object]):
    """Knows only some of its keys."""

    def __missing__(self, name: str) -> object:
        return UNTOLD


def traced(value: object, file: str, line: int | None = None) -> object:
    if isinstance(value, dict):
        return traced_fields(value, file)
    if isinstance(value, list):
        lines = getattr(value, "lines", [line] * len(value))
        return [traced(item, file, at) for item, at in zip(value, lines, strict=True)]
    if not isinstance(value, str):
        return value
    if value.lower() in _BOOLEANS:
        return _BOOLEANS[value.lower()]
    return (
        _Number(value) if _INTEGER.fullmatch(value) else Traced(value, frozenset([Mark(file, line, value)]))
    )


def traced_fields(fields: Mapping[str, object], file: str) -> dict[str, object]:
    return {name: traced(value, file, getattr(fields, "line", None)) for name, value in fields.items()}


def marks_in(value: object) -> frozenset[Mark]:
    """Of a text, or of the texts of a list."""
    items = value if isinstance(value, list) else [value]
    return frozenset().union(*(item.marks for item in items if isinstance(item, Traced)))


def told(value: object, exactly: bool = True) -> object:
    if value is UNTOLD or (exactly and isinstance(value, Traced) and value.is_guess):
        raise UntoldError
    return value
