"""What Textual's POSIX driver does not do by itself."""

import os
import signal
import sys
from typing import Any


def stop_job(driver: Any) -> None:
    """Give the terminal back, and stop the whole process group.

    Textual stops only its own process. Under `make` or a script, the shell then never gets its prompt back.
    """
    if sys.platform != "win32":
        driver.suspend_application_mode()
        driver._must_signal_resume = True
        os.killpg(os.getpgrp(), signal.SIGSTOP)


def reset_screen(driver: Any) -> None:
    """Clear it, and ask again for the mouse reports that a reconnect may have turned off."""
    driver.write("\x1b[2J")
    if hasattr(driver, "_enable_mouse_support"):
        driver._enable_mouse_support()
    if getattr(driver, "_mouse_pixels", False):
        driver._enable_mouse_pixels()
