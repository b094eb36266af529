"""What a report holds, whatever its format."""

from typing import NamedTuple

from msgspec import Struct


class Run(NamedTuple):
    """A stretch of text in one style. `tags` are HTML's: b, i, u, sup, sub."""

    text: str
    tags: tuple[str, ...] = ()
    link: str | None = None


Line = tuple[Run, ...]
Cell = str | Line


class Table(Struct, frozen=True):
    title: str
    header: list[str]
    rows: list[list[Cell]]


class Listing(Struct, frozen=True):
    title: str
    entries: list[Line]


class Document(Struct, frozen=True):
    """`sections` are for reading, and `sheets` say the same for a spreadsheet. CSV holds the first sheet."""

    title: str
    sections: list[Table | Listing]
    sheets: list[Table]


def plain(cell: Cell) -> str:
    return cell if isinstance(cell, str) else "".join(run.text for run in cell)
