"""The style sheets and scripts of a page: those in it, and those beside it on disk. None is fetched."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser, LexborNode

from scholarkg.base import limits, net
from scholarkg.base.diagnostics import ScholarKGError, Source, failure
from scholarkg.base.files import STDIN, is_file, is_inside, read_text, system_name
from scholarkg.language import wordlists
from scholarkg.read.documents.html.css import Import, Rule, on_screen, parse_sheet
from scholarkg.read.documents.html.positions import MARK

_HOST = re.compile(r"(?:[a-z]+:)?//[^/]*", re.I)
_WHOLE = re.compile(r"<(?:!doctype|html|head|body)[\s>]", re.I)
_LEVELS = 3  # above a page that is given alone, where the top of its site may be


class Assets:
    def __init__(self, tree: LexborHTMLParser, html: str, file: str, site: Path | None = None) -> None:
        """Nothing outside a `site` is read."""
        self.rules: list[Rule] = []  # in the order of the cascade
        self.own_rules: list[Rule] = []  # of the page's `style` elements
        self.scripts: list[str] = []  # without the well-known libraries
        self.lacks_sheet = self.lacks_script = not _WHOLE.search(html)  # its layout may have some
        self.has_library = False
        self._seen: set[Path] = set()
        self._file, self._site, self._size = file, site, 0
        path = Path(system_name(file))
        is_on_disk = file != STDIN and not net.is_address(file) and is_file(path)
        self._folder = path.parent if is_on_disk else None
        for node in tree.css("style, link[href], script"):
            if node.parent and node.parent.tag == "noscript":
                continue
            if node.tag == "script":
                self._add_script(node)
            else:
                self._add_sheet(node)

    def _add_sheet(self, node: LexborNode) -> None:
        attributes = node.attributes
        # A sheet that must not delay the page is loaded as something else, and then switched on.
        is_late = "onload" in attributes
        applies = is_late or on_screen(attributes.get("media") or "")
        relations = (attributes.get("rel") or "").lower().split()
        if applies is False:
            return
        if node.tag == "style":
            css = MARK.sub("", node.text())
            self.rules += self._rules(css, self._folder, bool(applies), 0)
            self.own_rules += [rule for rule in parse_sheet(css) if isinstance(rule, Rule)]
        elif "stylesheet" in relations or (is_late and attributes.get("as") == "style"):
            always = bool(applies) and "alternate" not in relations and "disabled" not in attributes
            self.rules += self._linked(Import(attributes.get("href") or "", always), self._folder, 0)

    def _rules(self, css: str, folder: Path | None, always: bool, depth: int) -> Iterator[Rule]:
        self._size += len(css)
        if self._size > limits.MAX_STYLE_CHARACTERS:
            message = f"its style sheets have over {limits.MAX_STYLE_CHARACTERS:,} characters"
            raise failure(message, Source(self._file), "remove those that the page does not use")
        for rule in parse_sheet(css):
            rule = rule if always else rule._replace(always=False)
            yield from [rule] if isinstance(rule, Rule) else self._linked(rule, folder, depth + 1)

    def _linked(self, link: Import, folder: Path | None, depth: int) -> Iterator[Rule]:
        path = self._find(link.address, folder, (".css",))
        if path and depth and (path in self._seen or depth > limits.MAX_INCLUDE_DEPTH):
            return
        if path and (css := self._read(path)) is not None:
            yield from self._rules(css, path.parent, link.always, depth)
        elif "font" not in link.address.lower():
            self.lacks_sheet = True

    def _add_script(self, node: LexborNode) -> None:
        address = node.attributes.get("src") or ""
        if "json" in (node.attributes.get("type") or "") or _is_among(address, "idle-scripts"):
            return
        if not address:
            self.scripts.append(node.text())
        elif _is_among(address.rpartition("/")[2], "libraries"):
            self.has_library = True
        elif (path := self._find(address, self._folder, (".js", ".mjs", ".download"))) and (
            text := self._read(path)
        ) is not None:
            self.scripts.append(text)
        else:
            self.lacks_script = True

    def _find(self, address: str, folder: Path | None, suffixes: tuple[str, ...]) -> Path | None:
        name = system_name(unquote(re.split("[?#]", _HOST.sub("", address.strip(), count=1))[0]))
        if not folder or not self._folder or not name.lower().endswith(suffixes):
            return None
        paths = [folder / name]
        if name.startswith("/"):
            above = self._folder.absolute()
            tops = [self._site] if self._site else [above, *above.parents[:_LEVELS]]
            # The site may be served under a folder's name.
            paths = [top / rest for rest in (name.lstrip("/"), name[1:].partition("/")[2]) for top in tops]
        found = (Path(os.path.normpath(path)) for path in paths)
        allowed = (path for path in found if not self._site or is_inside(path, self._site))
        return next(filter(is_file, allowed), None)

    def _read(self, path: Path) -> str | None:
        try:
            text = read_text(path)
        except ScholarKGError:  # as if it were on another server
            return None
        self._seen.add(path)
        return text


def _is_among(address: str, label: str) -> bool:
    return any(name in address.lower() for name in wordlists.written("showing", label))
