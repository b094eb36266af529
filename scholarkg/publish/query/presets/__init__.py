"""Ready-made queries. Each is a `.rq` file here, whose first line says what it gives.

Its further comments tell what it `needs` to have rows, and where filters apply:

- `person`: the variables of which one must be the person;
- `dates`: a date; or a start, an end, and whether it still goes on;
- `work`: a work, whose date counts, as do its authors unless there is a `person`.
"""

import re
from pathlib import Path

from pyoxigraph import Literal, NamedNode

from scholarkg.base.diagnostics import failure
from scholarkg.publish.filters import Filters

_FOLDER = Path(__file__).parent
_HEADER = re.compile(r"^# (needs|person|dates|work): (.*)", re.MULTILINE)
_BY = "{ ?chosen <http://xmlns.com/foaf/0.1/made> %s } UNION { %s schema:author ?chosen }"
# A year or month reaches to its end, since "~" sorts after every day. Virtuoso takes no date for "".
_SINCE = 'FILTER (STR({0}) > "" && CONCAT(STR({0}), "~") >= ?since)'
_UNTIL = 'FILTER (STR({0}) > "" && STR({0}) <= CONCAT(?until, "~"))'


def names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.rq"))


def text(name: str) -> str:
    if name not in names():
        raise failure(f'there is no preset "{name}"', hint=f"choose one of {', '.join(names())}")
    return (_FOLDER / f"{name}.rq").read_text(encoding="utf-8")


def summary(name: str) -> str:
    return text(name).partition("\n")[0].removeprefix("# ")


def needs(name: str) -> str:
    return _header(name)["needs"]


def check_filters(name: str, filters: Filters) -> None:
    if filters.has_period and not _header(name).keys() & {"dates", "work"}:
        raise failure(f"the preset {name} has no dates", hint="leave out --since and --until")


def narrowed(name: str, person: str | None, filters: Filters) -> str:
    """`person` is an IRI. It and the dates enter as RDF terms, in a VALUES block."""
    header = _header(name)
    values: dict[str, NamedNode | Literal] = {}
    clauses = []
    if person:
        values["?chosen"] = NamedNode(person)
        if "person" in header:
            clauses.append(f"FILTER ({' || '.join(f'{one} = ?chosen' for one in header['person'].split())})")
        else:
            clauses.append(f"FILTER EXISTS {{ {_BY % (header['work'], header['work'])} }}")
    if filters.has_period:
        if "dates" not in header:
            clauses.append(f"{header['work']} schema:datePublished ?published .")
        first, last = _ends(*header.get("dates", "?published").split())
        for variable, day, test in (
            ("?since", filters.since, _SINCE.format(last)),
            ("?until", filters.until, _UNTIL.format(first)),
        ):
            if day:
                values[variable] = Literal(day)
                clauses.append(test)
    bound = f"VALUES ({' '.join(values)}) {{ ({' '.join(map(str, values.values()))}) }}"
    pattern, _, modifiers = text(name).rpartition("}")
    return pattern + "".join(f"  {clause}\n" for clause in [bound, *clauses]) + "}" + modifiers


def _header(name: str) -> dict[str, str]:
    return dict(_HEADER.findall(text(name)))


def _ends(start: str, end: str = "", ongoing: str = "") -> tuple[str, str]:
    """One end stands in for the other. What goes on from an unknown start is known only of today."""
    if not end:
        return start, start
    today = f"IF({ongoing}, SUBSTR(STR(NOW()), 1, 10), {start})"
    return f"COALESCE({start}, {end}, {today})", f'COALESCE({end}, IF({ongoing}, "9999", {start}))'
