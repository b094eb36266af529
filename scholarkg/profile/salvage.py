"""Makes what a reader found as valid as a written profile, dropping a field before a whole fact."""

from typing import Any

from scholarkg.base.diagnostics import Diagnostic, Source, Subject
from scholarkg.profile.checks import infer_level, problems
from scholarkg.profile.fields import Field, fields_of, label, sections, stated
from scholarkg.profile.model import Fact, Profile
from scholarkg.profile.reading import Reading
from scholarkg.profile.values import BadValueError, canonical

_HINT = "fix it in the input, or add it through a corrections file"


def salvage(reading: Reading) -> None:
    """Changes the reading in place, and adds a warning for each thing left out."""
    warnings: list[Diagnostic] = []
    _valid_fact(reading.profile, "", None, warnings)
    reading.diagnostics.extend(dict.fromkeys(warnings))


def excerpt(text: str, width: int = 80) -> str:
    """Enough of a user's text to recognise it in a message."""
    text = " ".join(text[: width * 4].split())
    return text if len(text) <= width else text[: width - 1] + "…"


def _valid_fact(
    fact: Fact, within: str, outer: Source | None, warnings: list[Diagnostic], about: Subject | None = None
) -> Fact | None:
    """`about` is the field that holds it, if it is inside another fact."""
    source = fact.source or outer
    for field, value in stated(fact):
        is_section = isinstance(fact, Profile) and field.name in sections()
        holder = None if is_section else about or Subject((field.name,), fact.source)
        values = value if field.many else [value]
        kept = [valid for item in values if (valid := _valid_value(field, item, source, warnings, holder))]
        setattr(fact, field.name, kept if field.many else kept[0] if kept else field.default)
    for problem in problems(fact, within):
        if not problem.fields:
            if name := label(fact):
                message = f'left out "{excerpt(name)}": {problem.message}'
                warnings.append(Diagnostic("warning", message, source, _HINT, about))
            return None
        message = f"left out {' and '.join(sorted(problem.fields, reverse=True))}: {problem.message}"
        faulty = about or Subject(problem.fields, fact.source)
        warnings.append(Diagnostic("warning", message, source, _HINT, faulty))
        for name in problem.fields:
            setattr(fact, name, fields_of(type(fact))[name].default)
    infer_level(fact)
    return fact if isinstance(fact, Profile) or stated(fact) else None


def _valid_value(
    field: Field, value: Any, source: Source | None, warnings: list[Diagnostic], about: Subject | None
) -> object:
    if field.fact_type:
        return _valid_fact(value, field.name, source, warnings, about)
    if field.kind == "flag":
        return value
    try:
        return canonical(field, value)
    except BadValueError as error:
        message = f'left out the {field.name} "{excerpt(value)}", which {error.complaint}'
        warnings.append(Diagnostic("warning", message, source, _HINT, about))
        return None
