"""A program in a real 80x24 pseudo-terminal. POSIX only."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path
from typing import Self

STUDYBV = str(Path(sys.executable).with_name("studybv"))


class Terminal:
    def __init__(self, command: list[object], **environment: object) -> None:
        self._port, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        extra = {name: str(value) for name, value in environment.items()}
        extra["PYTHONDONTWRITEBYTECODE"] = ""  # An installed program has its bytecode.
        self.output = b""
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env={**os.environ, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24", **extra},
            start_new_session=True,
        )
        os.close(theirs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.kill()
        os.close(self._port)

    def kill(self) -> None:
        """SIGKILL, and then take in what had already been drawn."""
        self.process.kill()
        self.process.wait()
        while self.read(0):
            pass

    def send(self, keys: str) -> None:
        os.write(self._port, keys.encode())

    def read(self, seconds: float) -> bool:
        """Whether anything arrived in that time."""
        if not select.select([self._port], [], [], seconds)[0]:
            return False
        try:
            arrived = os.read(self._port, 1 << 16)
        except OSError:  # How Linux says that the program has gone.
            return False
        self.output += arrived
        return bool(arrived)

    def settle(self, quiet_seconds: float) -> None:
        """Wait until drawing has stopped, and forget what was drawn."""
        while self.read(quiet_seconds):
            pass
        self.output = b""

    def expect(self, pattern: str, seconds: float = 120) -> re.Match[bytes]:
        deadline = time.perf_counter() + seconds
        while not (found := re.search(pattern.encode(), self.output)):
            ended = not self.read(0.2) and self.process.poll() is not None
            if ended or time.perf_counter() > deadline:
                raise RuntimeError(f"{pattern!r} was never drawn: {self.output[-1500:]!r}")
        return found

    def peak_megabytes(self) -> float | None:
        status = Path(f"/proc/{self.process.pid}/status")
        peak = re.search(r"VmHWM:\s*(\d+)", status.read_text()) if status.exists() else None
        return int(peak[1]) / 1024 if peak else None
