"""What the script finds in a template's history is left out of the sites made from it."""

import subprocess

import pytest

from scholarkg.read.sites import read_site
from scholarkg.read.sites.samples import digests
from training.build_samples import main

AUTHOR = """
name: {{display: {name}}}
role: Keeper of Tides
affiliations: [{{name: Tern University}}]
bio: {bio}I study how the tides of the northern sea move kelp along the coast.
links: [{{url: "https://github.com/tidekeeper"}}]
interests: [Kelp, Tides, Storms{interest}]
education: [{{degree: PhD in Oceanography, institution: Tern University, end: {year}}}]
"""


def site(name, year, bio="", interest=""):
    author = AUTHOR.format(name=name, year=year, bio=bio, interest=interest)
    return {"hugo.yaml": "", "content/_index.md": "", "data/authors/me.yaml": author}


@pytest.fixture
def listed(make, monkeypatch, tmp_path, capsys):
    """A template that began as a real person's site, and whose sample has changed since."""
    monkeypatch.setattr(digests, "DIGESTS", tmp_path / "digests.txt")
    digests.DIGESTS.touch()
    for month, version in enumerate([("Teo Brandt", 2001), ("Jane Doe", 2002), ("Jane Doe", 2003)], 1):
        root = make(site(*version))
        monkeypatch.setenv("GIT_COMMITTER_DATE", f"2020-0{month}-01T00:00:00Z")
        for command in ("init -q", "add .", "-c user.name=a -c user.email=a@example.org commit -qm a"):
            subprocess.run(["git", *command.split()], cwd=root, check=True)
    main([str(root)])
    yield capsys.readouterr().out
    digests.known.cache_clear()


def test_every_version_of_a_sample_person_is_left_out(listed, make):
    assert "skipped: Teo Brandt" in listed and "2 versions, of which 0 give facts" in listed
    for year, degrees in ((2001, 1), (2002, 0), (2003, 0)):
        profile = read_site(make(site("Odile Quist", year, "I am a geologist. ", ", Caves"))).profile
        assert (len(profile.education), profile.links, profile.bio) == (degrees, [], "I am a geologist.")
        assert [topic.name for topic in profile.interests] == ["Caves"]
        assert "Tides" not in repr(profile.positions)
