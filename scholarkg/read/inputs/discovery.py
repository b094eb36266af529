"""What to read when neither the command line nor scholarkg.toml names anything."""

from pathlib import Path

from scholarkg.base.diagnostics import failure
from scholarkg.base.files import is_inside
from scholarkg.read.inputs.formats import SUFFIXES, YAML_SUFFIXES
from scholarkg.read.inputs.latex_parts import without_latex_parts
from scholarkg.read.sites import is_site

_PAGE_NAMES = ("index", "homepage", "about", "cv", "resume")
_NOT_ABOUT_A_PERSON = (
    "readme",
    "licen",
    "changelog",
    "requirements",
    "robots",
    "package",
    "scholarkg",
    ".",
    "_",
)


def default_input(folder: Path) -> Path:
    """The profile, else the site, else the homepage or CV, else the only file that could be one."""
    files = [
        path
        for path in sorted(folder.iterdir(), key=lambda path: path.name)
        if path.suffix.lower() in SUFFIXES
        and not path.name.lower().startswith(_NOT_ABOUT_A_PERSON)
        and path.is_file()
        and is_inside(path, folder)
    ]
    files = without_latex_parts(files)
    named = {
        name: [path for path in files if path.stem.lower() == name] for name in ("profile", *_PAGE_NAMES)
    }
    profiles = [path for path in named["profile"] if path.suffix.lower() in (*YAML_SUFFIXES, ".json")]
    if not profiles and is_site(folder):
        return folder
    candidates = profiles or next(filter(None, named.values()), files)
    if len(candidates) == 1:
        return candidates[0]
    if candidates:
        names = ", ".join(path.name for path in candidates[:5]) + (", …" if len(candidates) > 5 else "")
        raise failure(
            f"several files here could be the input: {names}", hint="name one, or give `.` for a group"
        )
    raise failure(
        "there is no profile, homepage or site in this folder",
        hint="name one as INPUT, or run `scholarkg init` to start a profile",
    )
