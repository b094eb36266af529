"""JSON Resume, with the sections that academicpages adds to it."""

from scholarkg.profile.reading import Reading
from scholarkg.read.importers.cv_entries import CvReader
from scholarkg.read.importers.records import Record

_SECTIONS = {
    "work": CvReader.add_position,
    "education": CvReader.add_study,
    "volunteer": CvReader.add_service,
    "awards": CvReader.add_award,
    "grants": CvReader.add_grant,
    "publications": CvReader.add_work,
    "projects": CvReader.add_project,
    "portfolio": CvReader.add_project,
    "presentations": CvReader.add_talk,
    "teaching": CvReader.add_teaching,
    "skills": CvReader.add_skills,
    "languages": CvReader.add_language,
    "interests": CvReader.add_interests,
}
# Referees are other people, and what they wrote is not the owner's to publish as data.
_IGNORED = frozenset({"$schema", "basics", "meta", "references"})


def read_data(data: object, file: str) -> Reading:
    resume, reader = Record(data, file), CvReader(file)
    basics = resume.record("basics")
    reader.add_owner(basics, basics.items("profiles"))
    for section in resume.data:
        for entry in resume.items(section) if section not in _IGNORED else ():
            if section in _SECTIONS:
                _SECTIONS[section](reader, entry)
            else:
                reader.leave(entry, f"a profile has no place for {section}")
    return reader.reading
