"""Runs real servers on free ports of this machine."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def program(name):
    found = shutil.which(name, path=os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]))
    if not found:
        (pytest.fail if os.environ.get("SCHOLARKG_REQUIRE_STORES") else pytest.skip)(f"{name} is not on PATH")
    return found


@contextmanager
def running(command, folder, ready):
    """Until the server's output says `ready`, it may not hold its port yet."""
    log = folder / "output.log"
    with (
        log.open("wb") as output,
        subprocess.Popen(command, cwd=folder, stdout=output, stderr=output) as server,
    ):
        try:
            deadline = time.monotonic() + 120
            while ready not in log.read_text():
                assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.05)
            yield
        finally:
            server.kill()
