import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from crew_builder.cards.pool import bundled_pool

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # Qt's offscreen platform looks for fonts only where it is told to
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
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
def shared(pytestconfig):
    """The folder of real cards, rules and lists that lies beside the project."""
    folder = pytestconfig.rootpath.parent / "shared"
    if not folder.is_dir():
        pytest.skip(f"compares with the real cards, rules and lists, and {folder} is not there")
    return folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """In CI, a test of the real material fails rather than skips when that material is there."""
    report = yield
    must_run = os.environ.get("CI") and (item.config.rootpath.parent / "shared").is_dir()
    if must_run and report.skipped and "shared" in item.fixturenames:
        report.outcome, report.longrepr = "failed", f"This test must run in CI. {report.longrepr[2]}"
    return report
