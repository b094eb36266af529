"""Renders pages. Every link is relative, so a site works under any path."""

import json
import re
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from scholarkg.graph.view.nodes import KINDS, as_text, in_words, is_web_address, kind_of, local_name
from scholarkg.graph.view.works import editors_of
from scholarkg.publish.highwire import citation_tags
from scholarkg.publish.rdf_formats.html import script_blocks
from scholarkg.rdf.graph import Node, Value
from scholarkg.web.explorer.catalog import Catalog
from scholarkg.web.explorer.excerpt import excerpt, record
from scholarkg.web.explorer.namesakes import Namesakes
from scholarkg.web.explorer.network import Network
from scholarkg.web.explorer.overview import overview
from scholarkg.web.explorer.person import person_view
from scholarkg.web.explorer.search import search_index
from scholarkg.web.explorer.thing import thing_view

Mode = Literal["static", "public", "local"]  # a local server is the one with the review

ASSETS = Path(__file__).parents[1] / "assets"
CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'"
)

_AROUND_A_NAME = re.compile(rf"^.*?\b(?:{'|'.join(KINDS)}|org|talk)-|(?:_|--)[0-9a-f]{{8,}}$")  # in a slug
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_MONTH_NAMES = {f"{number:02}": name for number, name in enumerate(_MONTHS, 1)}


class Pages:
    def __init__(self, catalog: Catalog, mode: Mode) -> None:
        self.catalog = catalog
        self.mode = mode

    @cached_property
    def home(self) -> str:
        if self.catalog.sole_owner:
            return self.node(self.catalog.sole_owner, root="")
        group = self.catalog.group
        is_lab = group and self.catalog.pointing(group, "mainEntity")
        blocks = script_blocks(excerpt(self.catalog, group), compact=True) if group and is_lab else ""
        return self.render("overview.html", blocks=Markup(blocks), **overview(self.catalog))

    @cached_property
    def search_index(self) -> str:
        return search_index(self.catalog)

    @cached_property
    def _namesakes(self) -> Namesakes:
        return Namesakes(self.catalog)

    def node(self, node: Node, root: str = "../") -> str:
        if kind_of(node) != "person":
            is_work = kind_of(node) == "work" and self.catalog.is_listed(node)
            tags = citation_tags(node) if is_work else []
            blocks = script_blocks(record(self.catalog, node), subject=node) if is_work else ""
            view = thing_view(self.catalog, node)
            return self.render("thing.html", root, node=node, tags=tags, blocks=Markup(blocks), **view)
        blocks = script_blocks(excerpt(self.catalog, node)) if node in self.catalog.page_of else ""
        view = person_view(self.catalog, node) | self._namesakes.view(node)
        return self.render("person.html", root, node=node, blocks=Markup(blocks), **view)

    def missing(self, root: str, iri: str, slug: str) -> str:
        """Offers a search for the words of what was asked for."""
        words = _AROUND_A_NAME.sub("", local_name(iri) if iri else slug).replace("-", " ")
        return self.render("missing.html", root, iri=iri, words=words)

    def render(self, template: str, root: str = "", /, **values: object) -> str:
        links = _Links(self.catalog, root, self.mode == "static")
        common = {"catalog": self.catalog, "mode": self.mode, "links": links}
        return _environment().get_template(template).render(common | values)


class _Links:
    def __init__(self, catalog: Catalog, root: str, is_static: bool) -> None:
        self.catalog = catalog
        self._is_static = is_static
        self.root = root
        self.suffix = ".html" if is_static else ""
        self.home = f"{root}index.html" if is_static else root or "./"

    def address(self, node: Node, suffix: str | None = None) -> str:
        return f"{self.root}node/{self.catalog.slug(node)}{suffix or self.suffix}"

    def to(self, value: Value, label: str | None = None) -> Markup:
        """A link where there is somewhere safe to go, and else plain text."""
        if isinstance(value, Node):
            label = label or self.catalog.name(value)
            target = None if self._is_static and not kind_of(value) else self.address(value)
        else:
            label = label or as_text(value)
            target = as_text(value) if is_web_address(as_text(value)) else None
        return Markup(f'<a href="{escape(target)}">{escape(label)}</a>') if target else escape(label)

    def drawing(self, network: Network) -> str:
        people = [
            {"name": self.catalog.name(person), "href": self.address(person), "works": works}
            for person, works in network.people
        ]
        return json.dumps({"people": people, "members": network.members, "ties": network.ties})


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(ASSETS.with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(in_words=in_words, date=_date, counted=_counted, bare=_bare)
    environment.globals.update(content_policy=CONTENT_POLICY, kinds=list(KINDS), editors_of=editors_of)
    return environment


def _date(date: str) -> str:
    month = _MONTH_NAMES.get(date[5:7])
    return f"{month}\N{NO-BREAK SPACE}{date[:4]}" if month else date


def _counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def _bare(address: str) -> str:
    return address.split("://")[-1].removeprefix("www.").partition("?")[0].rstrip("/")
