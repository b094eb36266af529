"""RDF/XML often abbreviates namespaces with entities. Those are let through, and no others."""

import re
from xml.parsers import expat

from scholarkg.base import limits
from scholarkg.base.diagnostics import Source, invalid

_ABBREVIATION = re.compile(r"""<!ENTITY\s+[\w.-]+\s+(?:"[^"&%<]{0,200}"|'[^'&%<]{0,200}')\s*>""")


def check_xml(text: str, file: str) -> None:
    # Judged on the text, comments included, because parsers disagree on what declares an entity.
    for declaration in re.finditer("<!ENTITY", text):
        if not _ABBREVIATION.match(text, declaration.start()):
            raise invalid(
                "declares an XML entity that is more than a short abbreviation",
                Source(file, text.count("\n", 0, declaration.start()) + 1),
                "write the entity's text out in full",
            )
    parser = expat.ParserCreate()
    depth = 0

    def enter(_name: str, _attributes: object) -> None:
        nonlocal depth
        depth += 1
        if depth > limits.MAX_XML_DEPTH:
            message = f"is nested more than {limits.MAX_XML_DEPTH} levels deep"
            raise invalid(message, Source(file, parser.CurrentLineNumber), "convert it to Turtle")

    def leave(_name: str) -> None:
        nonlocal depth
        depth -= 1

    parser.StartElementHandler, parser.EndElementHandler = enter, leave
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise invalid(
            f"is not valid XML: {expat.ErrorString(error.code)}",
            Source(file, error.lineno),
            "correct it there, and check that the file is complete",
        ) from None
