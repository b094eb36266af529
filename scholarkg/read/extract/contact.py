"""The owner's e-mail address. No model marks contact details, so it is told by their name in it."""

import re

from scholarkg.language.identifiers import EMAIL
from scholarkg.language.text import key
from scholarkg.profile.model import Contact
from scholarkg.read.marks.sheet import Sheet


def contact_of(sheet: Sheet, name: str) -> Contact | None:
    words = [word for word in map(key, name.split()) if len(word) > 2]
    addresses = (found[0] for found in re.finditer(EMAIL, sheet.text))
    own = (one for one in addresses if any(word in key(one.partition("@")[0]) for word in words))
    return next(map(Contact, own), None)
