"""citeproc-py, with the rules of CSL 1.0.2 that it lacks and that ordinary citations need.

It gives each element of a style a class. Ours stand in for some of those, in the styles that we load.
"""

import io
import re
from typing import Any

import citeproc
from citeproc import model
from citeproc.source import VariableError
from citeproc.string import String
from lxml import etree

CSL = "http://purl.org/net/xbiblio/csl"

_MARKS = "\ufdd0-\ufdef"  # noncharacters, which may enclose a name
_GIVEN_NAME = re.compile(rf"[^\s.{_MARKS}]+\.?(?:-[^\s.{_MARKS}]+\.?)*\s*")
_SPACE_AT_MARK = re.compile(f" (?=[{_MARKS}])|(?<=[{_MARKS}]) ")


def load_style(text: str) -> Any:
    style = citeproc.CitationStylesStyle(io.BytesIO(text.encode()), validate=False)
    lookup = etree.ElementNamespaceClassLookup()
    classes = lookup.get_namespace(CSL)
    classes[None] = model.CitationStylesElement
    for kind in (*model.CitationStylesElement.__subclasses__(), *_MENDED):
        classes[kind.__name__.replace("_", "-").lower()] = kind
    style.parser.set_element_class_lookup(lookup)
    bibliography = style.root.bibliography
    if bibliography.get("second-field-align"):  # a column of numbers
        first = bibliography.layout[0]
        first.set("suffix", first.get("suffix", "").rstrip() + " ")
    for names in style.root.xpath_search("//cs:names[not(cs:name or parent::cs:substitute)]"):
        names.insert(0, names.makeelement(f"{{{CSL}}}name"))  # else it adds one of its own class
    return style


def render(style: Any, item: Any) -> str:
    item["printed"], item["substituted"] = [], set()
    return "".join(map(str, style.render_bibliography([item])))


def _noting(element: Any, render: Any, item: Any, *given: Any, **options: Any) -> Any:
    """Adds the element's variable to what the item has `printed`, or None if it is empty."""
    variable, text = element.get("variable"), None
    if variable in (None, "year-suffix"):
        return render(item, *given, **options)
    try:
        if item["substituted"].isdisjoint(variable.split()):
            text = render(item, *given, **options)
    finally:
        item["printed"].append(variable if text else None)
    return text


class Text(model.Text):
    def render(self, *given: Any, **options: Any) -> Any:
        return _noting(self, super().render, *given, **options)

    def case(self, text: Any, language: str) -> Any:
        return super().case(String(text) if type(text) is str else text, language)

    def _format_last_page(self, first: str, last: str) -> Any:
        is_plain = len(first) == len(last) and (first + last).isdecimal()
        return super()._format_last_page(first, last) if is_plain else last


class Number(model.Number):
    def render(self, *given: Any, **options: Any) -> Any:
        return _noting(self, super().render, *given, **options)


class Names(model.Names):
    def render(self, *given: Any, **options: Any) -> Any:
        return _noting(self, super().render, *given, **options)


class Date(model.Date):
    def render(self, *given: Any, **options: Any) -> Any:
        return _noting(self, super().render, *given, **options)

    def join(self, parts: Any) -> Any:
        form = self.get("form")
        return super().join(parts, self.get_date(form).get("delimiter", "") if form else "")


class Group(model.Group):
    def process(self, item: Any, **options: Any) -> Any:
        """Its words are left out if all the variables that it asked for are empty."""
        start = len(item["printed"])
        text = self.render_children(item, delimiter=self.get("delimiter", ""), **options)
        asked = item["printed"][start:]
        if not text or (asked and not any(asked)):
            raise VariableError
        item["printed"].append("group")
        return text


class Substitute(model.Substitute):
    def render(self, item: Any, **options: Any) -> Any:
        """What stands in for the authors is not printed again."""
        start = len(item["printed"])
        text = super().render(item, **options)
        item["substituted"].update(" ".join(filter(None, item["printed"][start:])).split())
        return text


class Label(model.Label):
    def process(self, item: Any, *role: Any, **options: Any) -> Any:
        is_stated = role or self.get("variable", "").replace("-", "_") in item.reference
        return super().process(item, *role, **options) if is_stated else None

    def case(self, text: Any) -> Any:
        return super().case(text, self.get_root().get("default-locale", "en")[:2])


class Name(model.Name):
    def initialize(self, given: str, sign: str, context: Any) -> str:
        """Particles stay whole, and so do names in a script without capitals."""
        around = self, self.get_root().bibliography, self.get_root()
        cuts = next(filter(None, (one.get("initialize") for one in around)), "true") == "true"
        hyphen = "-" if self.get_option("initialize-with-hyphen", context) else sign[len(sign.rstrip()) :]

        def shortened(found: re.Match[str]) -> str:
            parts = found[0].replace(".", "").strip().split("-")
            if not parts[0][:1].isupper() or not (cuts or all(len(part) == 1 for part in parts)):
                return f" {found[0].strip()} "
            initials = [part[0] for part in parts if part[:1].isupper()]
            return (sign.rstrip() + hyphen).join(initials) + sign

        return _SPACE_AT_MARK.sub("", " ".join(_GIVEN_NAME.sub(shortened, given).split()))


_MENDED = (Text, Number, Names, Date, Group, Substitute, Label, Name)
