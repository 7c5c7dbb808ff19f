"""Holds whichever process starts to resolve d.conll, so that a test can strike at that moment.

Python imports this at start-up if its folder is on PYTHONPATH. The process leaves its id in the
folder $GATE, and waits for as long as the file `closed` is there. It may use no network but
loopback.
"""

import os
import sys
import time
import traceback
from pathlib import Path

GATE = Path(os.environ["GATE"])


def hold(event, arguments):
    if event == "open" and str(arguments[0]).endswith("d.conll"):
        callers = {frame.f_code.co_name for frame, _ in traceback.walk_stack(sys._getframe())}
        if "read_documents" in callers:
            (GATE / f"{os.getpid()}.pid").touch()
            while (GATE / "closed").exists():
                time.sleep(0.01)


def stay_on_loopback(event, arguments):
    is_internet = event in ("socket.connect", "socket.bind") and isinstance(arguments[1], tuple)
    if is_internet and arguments[1][0] not in ("127.0.0.1", "::1"):
        (GATE / "strayed").write_text(f"{event} {arguments[1]}")
        raise PermissionError("tests stay on loopback")


sys.addaudithook(hold)
sys.addaudithook(stay_on_loopback)
