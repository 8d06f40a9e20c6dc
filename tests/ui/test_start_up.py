import os
import subprocess
import sys

LATER = (
    *(
        "game",
        "lists",
        "odds",
        "reference",
        "updates",
        "render.documents",
        "decks.solver",
        "decks.difference",
    ),
    *(f"ui.{part}" for part in ("hands", "odds", "table", "batch", "transfer", "versions", "updating")),
    "ui.rules.page",
)

FIRST_PAINT = """
import sys
from crew_builder.ui.launch import make_app, make_window

app = make_app()
make_window().grab()
print(*sys.modules)
"""


def test_start_up_imports_nothing_that_only_later_pages_need(tmp_path):
    environment = os.environ | {"CREW_BUILDER_HOME": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    loaded = subprocess.check_output([sys.executable, "-c", FIRST_PAINT], env=environment, text=True).split()
    assert "crew_builder.ui.build.page" in loaded
    unwanted = {f"crew_builder.{name}" for name in LATER} | {"click", "rich", "httpx", "rapidfuzz"}
    assert unwanted.intersection(loaded) == set()
