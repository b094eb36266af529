"""SPARQL 1.1 over a graph in memory. Nothing here needs the main process, so a worker can run it."""

from scholarkg.publish.query.execution import Results, load_store, run_query, with_prefixes

__all__ = ["Results", "load_store", "run_query", "with_prefixes"]
