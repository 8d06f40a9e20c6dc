"""Starts Qt for a command that paints but opens no window."""

import os
import sys

from PySide6.QtGui import QGuiApplication


def start_offscreen() -> None:
    """Start Qt so that it needs no display, unless it is running already."""
    if QGuiApplication.instance():
        return
    # On other systems the native platform needs no display, and only it finds the system's fonts.
    if sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # GTK's theme exits when no display answers
    QGuiApplication(["crew-builder"])
