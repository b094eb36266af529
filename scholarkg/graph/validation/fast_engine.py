"""The `shacl` package: Rust, and many times faster than pySHACL. Only this module knows it."""

import re
from functools import lru_cache
from importlib.util import find_spec
from typing import Any

from scholarkg.base.diagnostics import failure
from scholarkg.graph.validation.report import Finding, severity_of

_IRI = re.compile(r"<([^<>]*)>")


def is_installed() -> bool:
    return find_spec("shacl") is not None


def check(data: str, shapes: str) -> list[Finding]:
    """Both are Turtle."""
    if not is_installed():
        raise failure("the `shacl` engine is not installed on this platform", hint="use --engine pyshacl")
    try:
        results = _compiled(shapes).validate_turtle(data).results
    except ValueError as error:
        raise failure(f"the shapes could not be applied: {error}", hint="try --engine pyshacl") from None
    return [
        Finding(
            severity=severity_of(result.severity_iri),
            message=result.message or f"This breaks a {result.component}.",
            focus=_iri(result.focus_node) or result.focus_node,
            path=_iri(result.path),
            value=result.value if (result.value or "").startswith("_:") else result.value_plain,
            value_term=result.value,
            component=result.component_iri,
            shape=_iri(result.source_shape),
        )
        for result in results
    ]


@lru_cache(maxsize=2)
def _compiled(shapes: str) -> Any:
    import shacl

    return shacl.Shapes.from_turtle(shapes)


def _iri(term: str | None) -> str | None:
    match = _IRI.fullmatch(term or "")
    return match[1] if match else None
