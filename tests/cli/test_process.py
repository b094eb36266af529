"""What only a real process shows: devices, pipes, signals, locales and terminals."""

import os
import pty
import resource
import signal
import subprocess
import sys

import pytest

from scholarkg.base import limits
from scholarkg.base.diagnostics import ScholarKGError
from scholarkg.base.files import write_atomic

COMMAND = [sys.executable, "-m", "scholarkg"]
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}


def spawn(*arguments, **options):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([*COMMAND, *arguments], timeout=120, check=False, **streams)


@pytest.mark.parametrize(
    ("content", "status", "complaint"),
    [
        (None, 2, "no such file"),
        (b"", 1, "is empty"),
        (b" \n", 1, "is empty"),
        (bytes(range(32)) * 9, 2, "binary"),
    ],
)
def test_a_bad_file_leaves_earlier_output_alone(run, write, folder, content, status, complaint):
    if content is not None:
        (folder / "in.txt").write_bytes(content)
    stderr = run("export", "in.txt", "-o", write("out.ttl", "earlier"), status=status).stderr
    assert stderr.startswith("in.txt: error:")
    assert complaint in stderr
    assert "hint:" in stderr
    assert (folder / "out.ttl").read_text() == "earlier"


def test_a_huge_file_is_refused(run, folder):
    with (folder / "huge.txt").open("wb") as stream:
        stream.truncate(6 * limits.MAX_FILE_BYTES)
    assert "larger than the limit" in run("export", "huge.txt", status=1).stderr


@pytest.mark.parametrize(
    "command", ["export --format turtle", "extract", "validate", "query --preset people --format csv"]
)
@pytest.mark.parametrize("output", ["./p.yaml", "scholarkg.corrections.yaml"])
def test_an_input_is_never_overwritten(run, write, folder, command, output):
    write("p.yaml")
    write("scholarkg.corrections.yaml", "version: 1\ncorrections: []")
    before = (folder / output).read_text()
    assert "is an input" in run(*command.split(), "p.yaml", "-o", output, status=2).stderr
    assert (folder / output).read_text() == before


def test_an_invalid_input_is_not_overwritten_by_its_report(run, write, folder):
    run("validate", write("p.yaml", "name: ["), "--format", "json", "-o", "p.yaml", status=2)
    assert (folder / "p.yaml").read_text() == "name: ["


def test_the_page_of_a_site_is_never_overwritten(run, write, folder):
    page = "<h1>Mira Okafor</h1><p>I am a Lecturer at Example University.</p>"
    assert "is an input" in run("export", "-o", write("index.html", page), status=2).stderr
    assert (folder / "index.html").read_text() == page


def test_a_nul_in_a_configured_name_is_refused(run, write):
    write("scholarkg.toml", 'inputs = ["a\\u0000b"]')
    assert "scholarkg.toml: error" in run("export", status=2).stderr


def test_a_write_that_fails_midway_leaves_nothing_behind(write, folder):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))

    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = spawn(
        "export",
        write("p.yaml"),
        "-o",
        write("out.ttl", "earlier"),
        preexec_fn=limit_file_size,
        env=environment,
    )
    assert done.returncode == 2
    assert b"out.ttl: error: cannot be written" in done.stderr
    assert (folder / "out.ttl").read_text() == "earlier"
    assert sorted(path.name for path in folder.iterdir()) == ["out.ttl", "p.yaml"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_behind_stdout(write):
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        done = spawn("export", write("p.yaml"), stdout=full)
    assert done.returncode == 2
    assert done.stderr.decode().splitlines() == [
        "<stdout>: error: cannot be written: no space left on device",
        "  hint: free some space, or write to another disk",
    ]


def test_a_read_only_folder(folder):
    folder.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or 65534)  # root may write anywhere
    try:
        with pytest.raises(ScholarKGError, match="cannot be written: permission denied"):
            write_atomic(folder / "out.ttl", "text")
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


def test_replacing_keeps_permissions_and_links(write, folder):
    (folder / write("real.ttl")).chmod(0o640)
    (folder / "link.ttl").symlink_to("real.ttl")
    write_atomic(folder / "link.ttl", "new")
    assert (folder / "real.ttl").read_text() == "new"
    assert (folder / "real.ttl").stat().st_mode & 0o777 == 0o640


def test_an_interrupted_write_leaves_no_file(folder):
    def chunks():
        yield b"half"
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write_atomic(folder / "out.ttl", chunks())
    assert not list(folder.iterdir())


def test_a_closed_pipe_ends_quietly(write):
    reader, writer = os.pipe()
    os.close(reader)
    done = spawn("export", write("p.yaml"), stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_ctrl_c_ends_quietly(folder):
    os.mkfifo("slow.yaml")
    # A shell starts background jobs with Ctrl-C ignored.
    listen = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    process = subprocess.Popen([*COMMAND, "export", "slow.yaml"], stderr=subprocess.PIPE, preexec_fn=listen)
    with (folder / "slow.yaml").open("wb"):  # opens once the command is reading
        process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=60)[1] == b""
    assert process.returncode == 130


@pytest.mark.parametrize("module", ["click", "msgspec"])
def test_ctrl_c_during_start_up_ends_quietly(write, module):
    write(f"{module}.py", "raise KeyboardInterrupt")  # `python -m` looks in the current folder first
    done = spawn("--version")
    assert (done.returncode, done.stderr) == (130, b"")


@pytest.mark.parametrize(
    ("file", "text"), [("profile.yaml", "sources: [é.yaml]"), ("scholarkg.toml", 'sources = ["é.yaml"]')]
)
def test_a_file_can_name_another_in_any_locale(write, file, text):
    write("é.yaml", "name: Zoë Quill\ninterests: [tides]")
    write(file, text)
    done = spawn("export", env=os.environ | ASCII_LOCALE)
    assert done.returncode == 0, done.stderr
    assert b"tides" in done.stdout


def test_output_is_the_same_utf8_in_any_locale_and_on_every_run(run, write):
    write("é.yaml", "name: Zoë 须\ninterests: [a, b, c]")
    done = spawn("export", "é.yaml", env=os.environ | ASCII_LOCALE | {"PYTHONHASHSEED": "1"})
    assert done.stdout.decode() == run("export", "é.yaml").stdout
    assert "Zoë 须" in done.stderr.decode()


def test_a_terminal_gets_no_control_codes(write):
    write("\x1b[2J.yaml", 'name: "A \\e[31mB"\norcid: 0000-0002-1825-0090')
    controller, terminal = pty.openpty()
    spawn("export", "\x1b[2J.yaml", stdout=terminal, stderr=terminal)
    shown = os.read(controller, 1 << 16)
    os.close(terminal)
    os.close(controller)
    assert b"[2J.yaml" in shown
    assert b"\x1b" not in shown


def test_version_and_shell_completion(run):
    assert run("--version").stdout.startswith("scholarkg 1.")
    words = {
        "_SCHOLARKG_COMPLETE": "bash_complete",
        "COMP_WORDS": "scholarkg export --format js",
        "COMP_CWORD": "3",
    }
    assert spawn(env=os.environ | words).stdout.split() == [b"plain,jsonld", b"plain,jsonresume"]


def test_exporting_a_profile_loads_no_heavy_library(write):
    done = spawn("export", write("p.yaml"), env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert "yaml" in loaded
    heavy = {"pypdfium2", "markdown_it", "selectolax", "pycrfsuite", "bibtexparser", "rapidfuzz"}
    assert not loaded & (heavy | ({"rdflib", "pyshacl"} if "shacl" in loaded else set()))
