import os
from pathlib import Path

import pytest
from hypothesis import settings

from crew_builder.cards.pool import bundled_pool

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real library."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CREW_BUILDER_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def pool():
    return bundled_pool()


@pytest.fixture(scope="session")
def shared():
    """Reference material that lives beside the project."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "cards").is_dir():
        pytest.skip("the reference folder is not beside the project")
    return folder
