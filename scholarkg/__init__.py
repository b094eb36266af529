"""Turn a researcher's homepage or CV into a validated schema.org and FOAF graph.

The names in `__all__` are the whole public API. The modules inside the package are private.
"""

# The command cannot handle Ctrl-C until this file has run, so it imports nothing, not even `typing`.
TYPE_CHECKING = False

__all__ = ["Diagnostic", "InvalidDataError", "KnowledgeGraph", "Report", "ScholarKGError", "Source", "load"]

if TYPE_CHECKING:
    from scholarkg.base.diagnostics import Diagnostic, InvalidDataError, ScholarKGError, Source
    from scholarkg.run.api import KnowledgeGraph, load
    from scholarkg.run.reports import Report
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from scholarkg.base import diagnostics
        from scholarkg.run import api

        return getattr(api if name in ("KnowledgeGraph", "Report", "load") else diagnostics, name)

    def __dir__() -> list[str]:
        return [*globals(), *__all__]


del TYPE_CHECKING
