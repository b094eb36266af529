"""A query or a narrowed preset, put to a graph or to a store. An empty answer comes with its reason."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct
from pyoxigraph import QuerySolution, QuerySolutions

from scholarkg.base.diagnostics import Diagnostic, ScholarKGError
from scholarkg.publish.choosing import Candidate, choose, listed
from scholarkg.publish.filters import Filters
from scholarkg.publish.query import presets
from scholarkg.publish.query.execution import Results, load_store, run_query, with_prefixes
from scholarkg.publish.query.hints import hints, terms_of
from scholarkg.publish.query.results import format_results, is_empty, on_deep_stack
from scholarkg.rdf.graph import Graph

Run = Callable[[str], Results]
Answer = tuple[bytes, list[Diagnostic]]

_NO_MATCH = "nothing in the graph matches the query"
_PEOPLE = """SELECT DISTINCT ?person ?name ?other ?holder WHERE {
  ?person a schema:Person ; schema:name ?name .
  OPTIONAL { ?person schema:alternateName ?other }
  OPTIONAL { { ?holder schema:mainEntity ?person } UNION { ?holder foaf:member ?person } }
  FILTER isIRI(?person)
}"""
_ANYONE = "SELECT ?person WHERE { ?person a schema:Person } LIMIT 1"
_GRAPHS = (
    "SELECT DISTINCT ?graph WHERE { GRAPH ?graph { ?person a schema:Person } } ORDER BY ?graph LIMIT 100"
)


class Question(Struct, frozen=True):
    """`name` is what messages call it."""

    text: str
    name: str
    is_preset: bool = False
    filters: Filters = Filters()


def preset_question(name: str, filters: Filters) -> Question:
    presets.check_filters(name, filters)
    return Question(presets.text(name), name, True, filters)


def ask_graph(graph: Graph, question: Question, format_name: str) -> Answer:
    run = partial(run_query, load_store(graph), name=question.name)

    def unknown_terms() -> Diagnostic | None:
        found = [] if question.is_preset else hints(question.text, terms_of(graph), found_nothing=True)
        return Diagnostic("note", _NO_MATCH, hint=" ".join(found)) if found else None

    return on_deep_stack(lambda: _ask(run, question, format_name, unknown_terms))


def ask_store(url: str, graph: str | None, question: Question, format_name: str) -> Answer:
    from scholarkg.publish.stores.endpoint import query_endpoint

    def run(text: str) -> Results:
        return query_endpoint(url, with_prefixes(text), graph)

    def wrong_graph() -> Diagnostic | None:
        if _rows(run(_ANYONE)):
            return None
        named = [row["graph"].value for row in _rows(query_endpoint(url, with_prefixes(_GRAPHS)))]
        asked = f"the graph {graph}" if graph else "the store's default graph"
        hint = (
            f"give one of these as --graph:{listed(named)}" if named else "name a pushed graph with --graph"
        )
        return Diagnostic("note", f"{asked} holds no people", hint=hint)

    if question.filters.person is not None and (note := wrong_graph()):
        raise ScholarKGError([Diagnostic("error", note.message, hint=note.hint)])
    return _ask(run, question, format_name, wrong_graph)


def _ask(
    run: Run,
    question: Question,
    format_name: str,
    own_reason: Callable[[], Diagnostic | None],
) -> Answer:
    filters, text = question.filters, question.text
    person = None if filters.person is None else choose(filters.person, _people(run))
    if filters:
        text = presets.narrowed(question.name, person and person.iri, filters)
    results = run(text)
    data = format_results(results, format_name)
    if not is_empty(results, data, format_name):
        return data, []
    if note := own_reason():
        return data, [note]
    if not question.is_preset:
        return data, [Diagnostic("note", _NO_MATCH)]
    if filters and _rows(run(f"{question.text}LIMIT 1")):
        narrowing = " ".join(filter(None, (person and f"for {person.names[0]}", filters.period)))
        hint = (
            "there are some without the filters" + "; what has no date is in no period" * filters.has_period
        )
        return data, [Diagnostic("note", f"{question.name} has no rows {narrowing}", hint=hint)]
    return data, [Diagnostic("note", f"the graph has no {presets.needs(question.name)}")]


def _people(run: Run) -> list[Candidate]:
    names: dict[str, list[str]] = {}
    members = set()
    for person, name, other, holder in _rows(run(_PEOPLE)):
        names.setdefault(person.value, []).extend(term.value for term in (name, other) if term)
        if holder:
            members.add(person.value)
    return [Candidate(iri, spellings, iri in members) for iri, spellings in names.items()]


def _rows(results: Results) -> list[QuerySolution]:
    return list(results) if isinstance(results, QuerySolutions) else []
