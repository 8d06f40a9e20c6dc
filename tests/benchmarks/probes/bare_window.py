"""The least that a PySide6 program with pydantic can do."""

import sys

from pydantic import BaseModel
from PySide6.QtWidgets import QApplication, QMainWindow

from tests.benchmarks.probes.watching import report_launch


class Model(BaseModel):
    name: str


app = QApplication([])
window = QMainWindow()
window.resize(1440, 900)
report_launch(window, window, int(sys.argv[1]))
window.show()
app.exec()
