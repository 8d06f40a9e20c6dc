"""Starts a build that nothing waits for."""

import contextlib
import os
import subprocess
import sys

from crew_builder.compiled.builds import ROOT

_NICENESS = 19


def compile_in_background(python: str) -> None:
    """Start a build with this Python, at the lowest priority. It carries on after this process ends."""
    # Without the caller's output and process group, it holds no pipe open and gets no Ctrl+C.
    if sys.platform == "win32":
        flags, group = subprocess.IDLE_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW, None
    else:
        flags, group = 0, 0
    with contextlib.suppress(OSError):  # the source plays the same games
        process = subprocess.Popen(
            [python, "-m", "crew_builder.compiled", "--background"],
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            creationflags=flags,
            process_group=group,
        )
        if sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, process.pid, _NICENESS)
