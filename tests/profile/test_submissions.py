import pytest

from scholarkg.read.inputs.job import Job
from scholarkg.run import outputs, pipeline

PROFILE = """version: 1
name: Mira Okafor
works:
  - {{title: Tidal caches for bursty workloads, date: "2021", venue: Marine Letters, {}}}
"""
PAGE = """# Mira Okafor

## Publications

- Mira Okafor, Jonas Weber. Tidal caches for bursty workloads. Submitted to Marine Letters, 2021.
"""


def job_of(folder, files):
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    return Job(inputs=tuple(str(folder / name) for name in files), mode="one-person")


def exported(job, format_name="turtle"):
    return b"".join(outputs.serialize(pipeline.build(job), format_name)).decode()


@pytest.mark.parametrize("format_name", ["turtle", "bibtex", "csljson", "jsonresume"])
def test_a_paper_is_not_part_of_the_journal_that_it_was_sent_to(tmp_path, format_name):
    text = exported(job_of(tmp_path, {"page.md": PAGE}), format_name)
    assert "Under review" in text
    assert "Marine Letters" not in text


def test_a_profile_keeps_the_venue_and_a_build_says_that_it_went(tmp_path):
    job = job_of(tmp_path, {"mira.yaml": PROFILE.format("status: In preparation")})
    assert "Marine Letters" in outputs.profile_yaml(pipeline.read(job))
    assert any(
        "left out the venue Marine Letters" in said.message for said in pipeline.build(job).diagnostics
    )


@pytest.mark.parametrize("fields", ["status: In press", "status: Under review, volume: '3', pages: 1-9"])
def test_a_paper_that_was_taken_keeps_its_venue(tmp_path, fields):
    assert "Marine Letters" in exported(job_of(tmp_path, {"mira.yaml": PROFILE.format(fields)}))


def test_a_published_copy_outdates_one_in_preparation(tmp_path):
    bib = "@article{a, author={Mira Okafor}, title={Tidal caches for bursty workloads}, journal={Tides}}"
    text = exported(job_of(tmp_path, {"mira.yaml": PROFILE.format("status: In preparation"), "a.bib": bib}))
    assert "Tides" in text
    assert "In preparation" not in text
