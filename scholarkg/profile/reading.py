"""What a reader hands on: a profile, and an account of what it could not put there."""

from msgspec import Struct

from scholarkg.base.diagnostics import Diagnostic, Source
from scholarkg.profile.model import Profile

# A fact below this confidence is kept, and marked for the user to check.
SURE = 0.85
# That of an owner who is not named as such, but stands in nearly every byline.
INFERRED = 0.75


class Unread(Struct, frozen=True):
    """Text that gave no fact: it was not understood, or its reading was in real doubt."""

    text: str
    source: Source
    reason: str = "not understood"
    guess: str = ""  # what was too doubtful to keep, as the JSON of a written profile's list


class Reading(Struct):
    profile: Profile
    diagnostics: list[Diagnostic] = []
    unread: list[Unread] = []
