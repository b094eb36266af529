"""Time and peak memory of whole processes."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from shutil import rmtree
from statistics import median
from threading import TIMEOUT_MAX, Timer
from time import perf_counter
from typing import NamedTuple

ROOT = Path(__file__).parent.parent

Command = list[str | Path]  # the arguments of `python -m`


class Timing(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process, not of all together
    output: str | None  # None if it was stopped


class Stopwatch:
    def __init__(self, scratch: Path, runs: int) -> None:
        self._scratch, self._runs = scratch, runs
        # Both sides start from compiled bytecode, as installed packages do.
        self._environment = {**os.environ, "PYTHONPYCACHEPREFIX": str(scratch / "bytecode")}
        self._environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self._environment["XDG_CACHE_HOME"] = str(scratch / "cache")
        self.keeps_readings = False

    def once(self, command: Command, patience: float | None = None) -> Timing:
        output, messages = self._scratch / "stdout", self._scratch / "stderr"
        if not self.keeps_readings:
            rmtree(self._scratch / "cache", ignore_errors=True)
        with output.open("wb") as stdout, messages.open("wb") as stderr:
            started = perf_counter()
            process = subprocess.Popen(
                [sys.executable, "-m", *command],
                stdout=stdout,
                stderr=stderr,
                cwd=ROOT,
                env=self._environment,
            )
            alarm = Timer(patience or TIMEOUT_MAX, os.kill, [process.pid, signal.SIGTERM])
            alarm.daemon = True
            alarm.start()
            _, status, usage = os.wait4(process.pid, 0)
            alarm.cancel()
            seconds = perf_counter() - started
        process.returncode = os.waitstatus_to_exitcode(status)
        stopped = patience is not None and seconds >= patience
        if process.returncode and not stopped:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{messages.read_text('utf-8')[-2000:]}")
        unit = 1 << 20 if sys.platform == "darwin" else 1 << 10
        return Timing(seconds, usage.ru_maxrss / unit, None if stopped else output.read_text("utf-8"))

    def compare(self, *commands: Command) -> list[Timing]:
        """Medians. The commands take turns, so that a change in the machine's load falls on all alike."""
        rounds = [[self.once(command) for command in commands] for _ in range(self._runs)]
        return [
            Timing(median(t.seconds for t in own), max(t.megabytes for t in own), own[0].output)
            for own in zip(*rounds, strict=True)
        ]
