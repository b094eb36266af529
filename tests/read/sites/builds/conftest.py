"""Each entry has a tag in its title: `Seen…` if it must be read, `Gone…` if the generator drops it, and
`Moot…` if it is left out though the generator may write it, in which case that must be reported.
"""

import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from scholarkg.read.sites import read_site

TAG = re.compile(r"\b(?:Seen|Gone|Moot)[a-z]+")


@pytest.fixture
def agrees(make, build):
    """Checks the tags against the reader, and then against a real build."""

    def agrees(generator, files):
        root, tags = make(files), set(TAG.findall(" ".join(files.values())))
        seen, moot = ({tag for tag in tags if tag.startswith(kind)} for kind in ("Seen", "Moot"))
        reading = read_site(root, "Odile Quist")
        assert set(TAG.findall(repr(reading.profile) + repr(reading.unread))) == seen
        assert not moot or any("left out" in note.message for note in reading.diagnostics)
        shown = " ".join(LexborHTMLParser(page).text() for page in build(generator, root).values())
        assert set(TAG.findall(shown)) - moot == seen
        return reading

    return agrees
