import pytest

from tests.trials.mulligans.helpers import simple_adviser


@pytest.fixture(autouse=True)
def simple_judge(monkeypatch):
    """Judge hands by their Sell Tags, so that no test of wording or grading depends on the weights."""
    monkeypatch.setattr("crew_builder.ui.hands.advice_panel.planner_adviser", simple_adviser)
