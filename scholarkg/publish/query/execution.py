"""Runs a query that can neither change the store nor reach outside it."""

import re
from typing import TypeAlias

from pyoxigraph import QueryBoolean, QuerySolutions, QueryTriples, RdfFormat, Store, Triple

from scholarkg.base import limits
from scholarkg.base.diagnostics import ScholarKGError, Source, failure
from scholarkg.rdf.graph import Graph
from scholarkg.rdf.terms import PREFIXES, RDF, XSD
from scholarkg.rdf.turtle import turtle_text

Results: TypeAlias = QuerySolutions | QueryBoolean | QueryTriples | list[Triple]

QUERY_PREFIXES = {**PREFIXES, "rdf": RDF, "rdfs": "http://www.w3.org/2000/01/rdf-schema#", "xsd": XSD}


def _letter(letter: str) -> str:
    """A letter in either case, or an escape that stands for it."""
    return rf"(?:{letter}|\\u(?:0000)?00(?:{ord(letter):x}|{ord(letter.upper()):x}))"


_OUTWARD = re.compile(
    "|".join(f"{''.join(map(_letter, word[:-1]))}({_letter(word[-1])})" for word in ("service", "from")),
    re.IGNORECASE | re.ASCII,
)
_PROLOGUE = r"(?:\s++|#.*+|(?:PREFIX|BASE)[^<]*+<[^>]*+>)*+"
_UPDATE = re.compile(
    rf"{_PROLOGUE}(LOAD|INSERT|DELETE|CLEAR|DROP|CREATE|COPY|MOVE|ADD|WITH)\b", re.IGNORECASE
)
_PREFIXED_NAME = re.compile(r"(?<=[\s({])(\w+):\w")
_POSITION = re.compile(r"error at (\d+):(\d+): (.*)", re.DOTALL)


def load_store(graph: Graph) -> Store:
    store = Store()
    store.load(turtle_text(graph), RdfFormat.TURTLE)
    return store


def run_query(store: Store, text: str, name: str = "query") -> Results:
    """Results are lazy, and belong to the calling thread. `name` is what messages call the query."""
    if len(text) > limits.MAX_QUERY_CHARACTERS:
        message = f"is longer than {limits.MAX_QUERY_CHARACTERS:,} characters"
        raise failure(message, Source(name), "split it into several queries")
    if update := _UPDATE.match(text):
        hint = "write a SELECT, ASK, CONSTRUCT or DESCRIBE query"
        raise failure(f"{update[1].upper()} is not allowed: the graph is read-only", Source(name), hint)
    _refuse_outward(text, name)
    try:
        return store.query(text, prefixes=QUERY_PREFIXES)
    except SyntaxError as error:
        raise _syntax_error(error, text, name) from None
    except (RuntimeError, ValueError) as error:
        raise failure(f"cannot be run: {error}", Source(name), "keep to SPARQL 1.1") from None


def with_prefixes(text: str) -> str:
    """For another store. On the first line, so that line numbers hold; a query's own declarations stay."""
    missing = (prefix for prefix in QUERY_PREFIXES if not _declares(text, prefix))
    return "".join(f"PREFIX {prefix}: <{QUERY_PREFIXES[prefix]}> " for prefix in missing) + text


def _refuse_outward(text: str, name: str) -> None:
    """pyoxigraph has no switch for SERVICE and shows no syntax tree, and another parser might disagree.

    So its own parser is asked, about a copy in which SERVICE and FROM are misspelt wherever they occur. A
    string, name or comment is none the worse for that; a keyword is. The copy cannot reach anything.
    """
    found = list(_OUTWARD.finditer(text))
    if not found:
        return
    try:
        Store().query(_OUTWARD.sub(_misspelt, text), prefixes=QUERY_PREFIXES)
    except SyntaxError as error:
        line, column, _ = _position(error)
        offset = sum(len(before) + 1 for before in text.split("\n")[: line - 1]) + column - 1
        for word in found:
            if word.start() <= offset <= word.end() + len(" SILENT"):
                keyword = "SERVICE" if word[1] else "FROM"
                raise failure(
                    f"{keyword} is not allowed: a query reads only the graph that it is given",
                    Source(name, line),
                    "name the other data as a further INPUT",
                ) from None
        raise _syntax_error(error, text, name) from None
    except (RuntimeError, ValueError):  # it parsed; running the real query reports the rest
        return


def _misspelt(word: re.Match[str]) -> str:
    last = word[1] or word[2]
    return word[0][: -len(last)] + "q" * len(last)


def _position(error: SyntaxError) -> tuple[int, int, str]:
    match = _POSITION.match(str(error))
    return (int(match[1]), int(match[2]), match[3]) if match else (0, 0, str(error))


def _syntax_error(error: SyntaxError, text: str, name: str) -> ScholarKGError:
    """What the parser says that it expected is mostly beside the point, so the place is shown instead."""
    line, column, reason = _position(error)
    hint = f"check the brackets, dots and prefixes up to there; {', '.join(QUERY_PREFIXES)} are predeclared"
    if not line:
        return failure(f"SPARQL syntax error: {reason}", Source(name), hint)
    near = text.split("\n")[line - 1][max(0, column - 40) : column + 20].strip()
    for prefix in _PREFIXED_NAME.findall(near):
        if prefix not in QUERY_PREFIXES and not _declares(text, prefix):
            hint = f"if {prefix}: is a prefix, declare it with PREFIX {prefix}: <...>"
    place = f"line {line}, column {column}" + (f", near `{near}`" if near else "")
    return failure(f"SPARQL syntax error at {place}", Source(name, line), hint)


def _declares(text: str, prefix: str) -> bool:
    return re.search(rf"(?i:PREFIX)\s+{prefix}:", text) is not None
