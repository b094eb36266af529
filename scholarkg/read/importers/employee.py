"""What a staff list gives for each person."""

from msgspec import Struct

from scholarkg.profile.model import Organization, Profile


class Employee(Struct):
    row: int
    profile: Profile  # its source is the row
    sources: str  # as they are written
    units: list[Organization]  # where they work, from the smallest, short of the institution


def numbered(rows: list[int], most: int = 5) -> str:
    more = f" and {len(rows) - most:,} more" * (len(rows) > most)
    return f"row{'s' * (len(rows) > 1)} {', '.join(map(str, rows[:most]))}{more}"
