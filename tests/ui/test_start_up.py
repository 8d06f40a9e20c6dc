import os
import subprocess
import sys
from importlib.util import find_spec

LATER = (
    *(
        "cards.search",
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


def test_the_data_is_loaded_without_qt():
    """Imports are slower once PySide is loaded, so the program loads its data first."""
    load = "from crew_builder.ui import app, startup_data; startup_data.load_startup_data().library.close()"
    script = f"{load}; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "pydantic" in loaded and "PySide6" not in loaded


def test_start_up_imports_nothing_that_only_later_pages_need(tmp_path):
    environment = os.environ | {"CREW_BUILDER_HOME": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    loaded = subprocess.check_output([sys.executable, "-c", FIRST_PAINT], env=environment, text=True).split()
    assert "crew_builder.ui.build.page" in loaded
    unwanted = {f"crew_builder.{name}" for name in LATER} | {"click", "rich", "httpx", "rapidfuzz"}
    assert all(map(find_spec, unwanted))
    assert unwanted.intersection(loaded) == set()
