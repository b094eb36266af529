"""What a staff list gives for each person."""

from msgspec import Struct

from scholarkg.profile.model import Profile


class Employee(Struct):
    row: int
    profile: Profile  # its source is the row
    sources: str  # as they are written
