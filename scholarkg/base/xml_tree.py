"""XML as the same values that JSON gives, so that one reader serves both."""

from xml.parsers import expat

from scholarkg.base import limits
from scholarkg.base.diagnostics import Source, invalid
from scholarkg.base.structured import Map, Seq


def load_xml(text: str, file: str) -> Map:
    """Each element is a mapping from local names to attributes and lists of children; its text is "value"."""
    parser = expat.ParserCreate("utf-8", " ")
    stack: list[tuple[Map, list[str]]] = [(Map(), [])]
    text, skipped_lines = text.lstrip(), text[: len(text) - len(text.lstrip())].count("\n")
    allowance = limits.MAX_DATA_VALUES

    def here() -> Source:
        return Source(file, parser.CurrentLineNumber + skipped_lines)

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal allowance
        allowance -= 1
        if len(stack) > limits.MAX_DATA_DEPTH or allowance < 0:
            raise invalid(
                "is nested too deeply or has too many elements", here(), "check that it is the right file"
            )
        element, parent, name = Map(here().line or 1), stack[-1][0], name.rpartition(" ")[2]
        element.update(attributes)
        siblings = parent.get(name)
        if not isinstance(siblings, Seq):
            siblings = parent[name] = Seq(element.line)
        siblings.append(element)
        siblings.lines.append(element.line)
        stack.append((element, []))

    def end(name: str) -> None:
        element, pieces = stack.pop()
        if content := "".join(pieces).strip():
            element["value"] = content

    def refuse_doctype(*_: object) -> None:
        raise invalid("declares a DOCTYPE, which could define entities", here(), "remove the declaration")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = lambda piece: stack[-1][1].append(piece)
    parser.StartDoctypeDeclHandler = refuse_doctype
    try:
        parser.Parse(text.encode(errors="replace"), True)
    except expat.ExpatError as error:
        message = f"is not well-formed XML: {expat.ErrorString(error.code)}"
        source = Source(file, error.lineno + skipped_lines)
        raise invalid(message, source, "download the file again, and check that it is complete") from None
    return stack[0][0]
