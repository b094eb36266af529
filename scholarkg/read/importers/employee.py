"""What a staff list gives for each person."""

from msgspec import Struct

from scholarkg.profile.model import Organization, Profile


class Employee(Struct):
    row: int
    profile: Profile  # its source is the row
    sources: str  # as they are written
    units: list[Organization]  # where they work, from the smallest, short of the institution
