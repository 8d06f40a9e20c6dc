import os
import subprocess
import sys
from importlib.util import find_spec

LATER = (
    *(
        "game",
        "pilots",
        "trials",
        "lists",
        "odds",
        "reference",
        "updates",
        "render.documents",
        "decks.legend_solver",
        "decks.difference",
    ),
    *(
        f"ui.{part}"
        for part in ("hands", "odds", "table", "batch", "import_export", "versions", "card_update")
    ),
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
    assert all(map(find_spec, unwanted))
    assert unwanted.intersection(loaded) == set()
