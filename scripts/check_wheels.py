"""Checks that scholarkg installs without a compiler on each platform, with its oldest and newest Python.

Run it with the Python of .venv. It asks the package index, and installs nothing.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from uv import find_uv_bin

PROJECT = Path(__file__).parents[1] / "pyproject.toml"


class Platform(NamedTuple):
    name: str
    target: str  # as uv calls it
    pythons: tuple[str, str]
    lacking: tuple[str, ...] = ()  # packages with no wheel in any release, which are left out of the check


# The newest Python is set by the wheels of chardetng-py, and on Intel Macs by those of onnxruntime.
PLATFORMS = (
    Platform("Linux, x64", "x86_64-manylinux_2_28", ("3.11", "3.14")),
    Platform("Linux, ARM", "aarch64-manylinux_2_28", ("3.11", "3.13")),
    Platform("macOS, Intel", "x86_64-apple-darwin", ("3.11", "3.12")),
    Platform("macOS, ARM", "aarch64-apple-darwin", ("3.11", "3.13")),
    Platform("Windows, x64 Python (also on ARM)", "x86_64-pc-windows-msvc", ("3.11", "3.13")),
    # Not supported until this has wheels. It is checked so that no further obstacle is added.
    Platform(
        "Windows, ARM Python",
        "aarch64-pc-windows-msvc",
        ("3.12", "3.13"),
        ("chardetng-py",),
    ),
)


def fault(platform: Platform, python: str) -> str | None:
    """Versions are chosen first, since installers take the newest release even if it has no wheel."""
    with TemporaryDirectory() as folder:
        excluded, chosen = Path(folder, "excluded.txt"), Path(folder, "chosen.txt")
        excluded.write_text("\n".join(platform.lacking), encoding="utf-8")
        resolve = [find_uv_bin(), "pip", "compile", "--quiet", "--excludes", str(excluded)]
        resolve += [
            "--python",
            sys.executable,
            "--python-version",
            python,
            "--python-platform",
            platform.target,
        ]
        for step in ([str(PROJECT), "-o", str(chosen)], [str(chosen), "--only-binary", ":all:"]):
            done = subprocess.run(resolve + step, capture_output=True, encoding="utf-8", check=False)
            if done.returncode:
                return done.stderr
    return None


def main() -> int:
    failed = False
    for platform in PLATFORMS:
        for python in platform.pythons:
            problem = fault(platform, python)
            but = f", but for {' and '.join(platform.lacking)}" if platform.lacking else ""
            outcome = f"wheels only{but}" if problem is None else f"FAILED\n{problem}"
            print(f"{platform.name}, Python {python}: {outcome}", flush=True)
            failed |= problem is not None
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
