"""The graph in another vocabulary: a folder of SPARQL CONSTRUCT files, run in the order of their names.

A query reads our graph, and under `GRAPH tmp:result` what the earlier ones made. Properties under `tmp:` pass
work on to a later query, and are not written. Oxigraph turns every `xsd:int` and the like into an
`xsd:integer`, so a query writes `tmp:int`, which becomes `xsd:int` on the way out.
"""

from pathlib import Path

FOLDER = Path(__file__).parent


def names() -> list[str]:
    return sorted({query.parent.name for query in FOLDER.glob("*/*.rq")})
