"""Invented researchers, the same for the same seed: python -m benchmarks.people COUNT FOLDER [--format html]

They work in labs, write papers with each other and with outsiders, and each lists those papers in their own
way. One in eight has a name that many share.
"""

import argparse
import csv
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.layouts import WRITERS
from scholarkg.language.periods import PRESENT
from scholarkg.profile import model
from scholarkg.profile.fields import label
from scholarkg.profile.model import Organization, Profile

_LISTS = tomllib.loads(Path(__file__).with_name("invented.toml").read_text("utf-8"))
WORDS: dict[str, list[Any]] = {
    name: value.split() if isinstance(value, str) else value for name, value in _LISTS.items()
}
LAB_SIZE = 8
OUTSIDERS = 30  # with whom each lab writes


@dataclass(eq=False)
class Human:
    given: str
    family: str
    papers: list["Paper"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return f"{self.given} {self.family}"


@dataclass
class Paper:
    title: str
    authors: list[Human]
    venue: list[str]
    year: int
    doi: str | None


class Group:
    """`profiles`, and in `truth` who is meant by each owner and author in them."""

    def __init__(self, count: int, papers: int = 20, seed: int = 1) -> None:
        self._random = Random(seed)
        self._titles: set[str] = set()
        self._schools = [f"University of {self._family()}" for _ in range(4 + count // 40)]
        self.profiles: list[Profile] = []
        self.truth: list[tuple[Profile | model.Person, Human]] = []
        outsiders = [self._human() for _ in range(OUTSIDERS + count * 3)]
        for first in range(0, count, LAB_SIZE):
            lab = [self._human() for _ in range(min(LAB_SIZE, count - first))]
            self._publish(lab, self._random.sample(outsiders, OUTSIDERS), papers)
            home = (self._pick("departments"), self._random.choice(self._schools))
            self.profiles += [self._profile(member, lab, *home) for member in lab]

    def _pick(self, name: str) -> str:
        return str(self._random.choice(WORDS[name]))

    def _family(self) -> str:
        return self._pick("family_starts") + self._pick("family_middles") + self._pick("family_ends")

    def _human(self) -> Human:
        if self._random.random() < 1 / 8:
            return Human(self._pick("common_given"), self._pick("common_family"))
        return Human(self._pick("given"), self._family())

    def _title(self) -> str:
        while True:
            title = f"{self._family()}: {self._pick('qualities')} {self._pick('methods')}"
            title += f" for {self._pick('subjects')} with {self._pick('means')}"
            if title not in self._titles:
                self._titles.add(title)
                return title

    def _publish(self, lab: list[Human], outsiders: list[Human], papers: int) -> None:
        random = self._random
        while short := [member for member in lab if len(member.papers) < papers]:
            members = random.sample(short, min(len(short), random.choice((1, 1, 2, 2, 3))))
            authors = members + random.sample(outsiders, random.randint(1, 4))
            random.shuffle(authors)
            doi = f"10.5555/{len(self._titles)}" if random.random() < 0.3 else None
            paper = Paper(
                self._title(), authors, random.choice(WORDS["venues"]), random.randint(2012, 2025), doi
            )
            for member in members:
                member.papers.append(paper)

    def _profile(self, human: Human, lab: list[Human], subject: str, school: str) -> Profile:
        random, head = self._random, lab[0]
        year = 2008 if human is head else random.randint(2016, 2023)
        unit = Organization(name=f"Department of {subject}", parent=Organization(name=school))
        title = (
            "Professor" if human is head else random.choice(("Postdoctoral Researcher", "Research Scientist"))
        )
        doctorate = model.Study(
            organization=Organization(name=random.choice(self._schools) if human is head else school),
            degree="Ph.D.",
            level="doctorate",
            field=subject,
            start=str(year - 5),
            end=str(year),
            advisors=[model.Person(name=(self._human() if human is head else head).name)],
        )
        internship = model.Position(
            organization=Organization(name=f"{self._pick('family_starts')}tech Labs"),
            title="Research Intern",
            start=f"{year - 2}-06",
            end=f"{year - 2}-09",
        )
        profile = Profile(
            name=human.name,
            positions=[
                model.Position(organization=unit, title=title, start=str(year), end=PRESENT),
                internship,
            ],
            education=[doctorate],
            works=list(self._works(human)),
            awards=[model.Award(name=f"{self._family()} Fellowship", start=str(year - 1))],
            teaching=[model.Teaching(course=self._pick("courses"), role="Instructor", start=str(year + 1))],
            service=[
                model.Service(venue=model.Venue(name=random.choice(WORDS["venues"])[0]), role="Reviewer")
            ],
            interests=[model.Topic(name=name) for name in random.sample(WORDS["topics"], 3)],
        )
        self.truth.append((profile, human))
        return profile

    def _works(self, human: Human) -> Iterator[model.Work]:
        initials, long_venues = self._random.random() < 0.25, self._random.random() < 0.3
        for paper in sorted(human.papers, key=lambda paper: -paper.year):
            names = [f"{a.given[0]}. {a.family}" if initials else a.name for a in paper.authors]
            authors = [model.Author(name=name) for name in names]
            self.truth += zip(authors, paper.authors, strict=True)
            venue = model.Venue(name=paper.venue[-long_venues])
            yield model.Work(
                title=paper.title, authors=authors, venue=venue, date=str(paper.year), doi=paper.doi
            )


def write_group(
    folder: Path, count: int, format: str = "html", papers: int = 20, seed: int = 1, staff_list: bool = False
) -> list[Path]:
    """One file for each person, and perhaps a `staff.csv` that names them."""
    profiles = Group(count, papers, seed).profiles
    folder.mkdir(parents=True, exist_ok=True)
    paths = [folder / f"person-{number:05}.{format}" for number in range(count)]
    for path, profile in zip(paths, profiles, strict=True):
        path.write_bytes(WRITERS[format](profile))
    if staff_list:
        rows = [("Name", "Title", "Unit", "Sources")]
        for path, profile in zip(paths, profiles, strict=True):
            job = profile.positions[0]
            rows.append((profile.name or "", job.title or "", label(job), path.name))
        with (folder / "staff.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
    return paths


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Write invented researchers' pages or profiles.")
    parser.add_argument("count", type=int)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--format", choices=list(WRITERS), default="html")
    parser.add_argument("--papers", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--staff-list", action="store_true")
    write_group(**vars(parser.parse_args()))
