import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder


def test_the_wheel_works_outside_the_checkout(run, repository, folder):
    (wheel,) = WheelBuilder(str(repository)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "installed")
        shipped = set(archive.namelist())
    licences = {name.rpartition("/")[2] for name in shipped if ".dist-info/licenses/" in name}
    assert licences == {"LICENSE", "NOTICE", "codemirror.LICENSE.txt", "d3.LICENSE.txt"}
    credits = [path.relative_to(repository) for path in repository.glob("scholarkg/**/SOURCES.md")]
    assert credits and {path.as_posix() for path in credits} <= shipped
    notice = (repository / "NOTICE").read_text(encoding="utf-8")
    assert not [path for path in credits if f"{path.parent.as_posix()}/" not in notice]

    def installed(*arguments):
        environment = os.environ | {"PYTHONPATH": str(folder / "installed")}
        return subprocess.run(
            [sys.executable, *arguments], env=environment, capture_output=True, check=True
        ).stdout

    assert installed("-c", "import scholarkg; print(scholarkg.__file__)").startswith(bytes(folder))
    page = repository / "examples/homepage.html"
    assert installed("-m", "scholarkg", "export", page).decode() == run("export", page).stdout
    installed("-m", "scholarkg", "init")
    assert b"Your Name" in installed("-m", "scholarkg", "export")
