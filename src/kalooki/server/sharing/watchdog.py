"""Runs a program until this script's standard input closes: `watchdog.py PROGRAM ARGUMENTS`.

The system closes that pipe however the parent ends, so the program cannot outlive it.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

CANNOT_RUN = 127
GRACE_SECONDS = 2  # cloudflared would give open sockets half a minute
_PR_SET_PDEATHSIG = 1


def main() -> int:
    # A signal to the whole group must not end this process and leave the program running.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    try:
        child = subprocess.Popen(
            sys.argv[1:],
            stdin=subprocess.DEVNULL,
            preexec_fn=_die_with_parent if sys.platform == "linux" else None,
        )
    except OSError as error:
        print(error.strerror or error)
        return CANNOT_RUN
    threading.Thread(target=_stop_at_end_of_input, args=(child,), daemon=True).start()
    status = child.wait()
    return status if status >= 0 else 128 - status


def _stop_at_end_of_input(child: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        os.read(0, 1)
    child.terminate()
    with suppress(subprocess.TimeoutExpired):
        child.wait(GRACE_SECONDS)
    child.kill()


def _die_with_parent() -> None:
    """Linux can end the program even if this script is killed outright."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, int(signal.SIGKILL))


if __name__ == "__main__":
    sys.exit(main())
