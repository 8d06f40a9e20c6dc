import json
from pathlib import Path

import pytest

from crew_builder.decks.hands import deal
from crew_builder.errors import CrewError
from crew_builder.library.library import Library
from crew_builder.trials.mulligans.record import TrainerAnswer, TrainerRecord, TrainerRound
from crew_builder.trials.mulligans.trainer import grade_choice, trainer_seed
from tests.decks_for_tests import heist
from tests.library.helpers import sql
from tests.trials.mulligans.helpers import CAB, GEAR, PROGRAM, SMALL, simple_adviser

RIGHT, WRONG = TrainerAnswer("keep", "keep", 0.06), TrainerAnswer("keep", "mulligan", 0.2)
CLOSE = TrainerAnswer("mulligan", "close", 0.01)


@pytest.fixture
def library(pool):
    with Library.open(pool) as library:
        yield library


def loaded(library):
    record = TrainerRecord(library)
    assert record.load() == []
    return record


def test_the_frozen_sample_of_version_1_opens_whole(library):
    text = (Path(__file__).parent / "samples" / "trainer-round-1.json").read_text(encoding="utf-8")
    stored = library.documents(TrainerRound).create(TrainerRound.from_text(text), "Train")
    assert loaded(library).by_deck == [("k7mq2x", "The Heist", (1, 1, 1, 0.125))]
    assert (TrainerRound.KIND, json.loads(stored.record.as_text())) == ("trainer round", json.loads(text))


@pytest.mark.parametrize("kept", [True, False])
def test_a_close_call_is_never_wrong(kept):
    adviser = simple_adviser()
    close = grade_choice(adviser.advise((GEAR, PROGRAM, CAB, CAB, SMALL, SMALL)), kept=kept)
    clear = grade_choice(adviser.advise((CAB,) * 3 + (SMALL,) * 3), kept=kept)
    assert (close.is_wrong, clear.is_wrong, clear.gap) == (False, kept, 0.2)


def test_hard_hands_have_an_answer_and_it_is_not_always_the_same():
    def chance(hand):
        return 0.5 + 0.04 * (sum(1 for each in hand if each.sell_tag) - 3)

    adviser = simple_adviser(chance_if_kept=chance)
    seeds = [trainer_seed(heist(), adviser, start, hard=True) for start in range(0, 20_000, 1000)]
    assert {round(adviser.advise(deal(heist(), seed).hand).gain, 2) for seed in seeds} == {-0.04, 0.04}
    assert trainer_seed(heist(), adviser, 7, hard=False) == 7


def test_tallies_lately_overall_by_deck_and_over_time(library):
    record = loaded(library)
    for answer in [WRONG] * 10 + [RIGHT] * 10:
        record.add("one", "Old name", answer)
    record.save()
    for answer in [RIGHT] * 30 + [WRONG] + [CLOSE] * 8:
        record.add("two", "Two", answer)
    record.add("one", "New name", RIGHT)
    record.save()
    for each in (record, loaded(library)):
        assert each.overall == pytest.approx((41, 11, 8, 2.2))
        assert each.lately == pytest.approx((41, 1, 8, 0.2)) and each.lately.points_a_hand == pytest.approx(
            0.4
        )
        assert [(deck.name, deck.tally.hands) for deck in each.by_deck] == [("New name", 21), ("Two", 39)]
        assert [run.points_a_hand for run in each.over_time] == pytest.approx([20, 0, 0, 0, 0, 2])
        assert each.streak == 9


@pytest.mark.parametrize(("hands", "runs"), [(0, []), (3, [3]), (11, [11]), (20, [10, 10]), (21, [10, 11])])
def test_the_latest_few_hands_are_no_run_of_their_own(library, hands, runs):
    record = loaded(library)
    for _ in range(hands):
        record.add("one", "One", WRONG)
    assert [run.hands for run in record.over_time] == runs


def test_each_answer_is_stored_once(library, home):
    record = loaded(library)
    for _ in range(5):
        for _ in range(100):
            record.add("one", "One", WRONG)
        record.save()
        record.save()
    ((rows, size),) = sql(home, "SELECT count(*), sum(length(body)) FROM revisions WHERE kind != 'deck'")
    assert rows == 500 and size < 500 * 120
    assert len(record.over_time) == 10


def test_two_running_copies_add_up(library, pool):
    with Library.open(pool) as other:
        records = loaded(library), loaded(other)
        for record in records * 2:
            record.add("one", "One", RIGHT)
            record.save()
    assert loaded(library).overall.right == 4


def test_a_failed_save_loses_nothing(library, monkeypatch):
    def refuse(*_):
        raise CrewError("The disk is full.")

    record = loaded(library)
    record.add("one", "One", RIGHT)
    with monkeypatch.context() as patch, pytest.raises(CrewError):
        patch.setattr("crew_builder.library.backend.FolderStorage.write", refuse)
        record.save()
    record.add("one", "One", WRONG)
    record.save()
    assert loaded(library).answers == [RIGHT, WRONG]


def test_a_later_releases_round_is_reported_and_the_rest_is_read(library):
    rounds = [TrainerRound(version=2, name="Later"), TrainerRound(answers=(RIGHT,))]
    library.documents(TrainerRound).create_all(rounds, "Train")
    record = TrainerRecord(library)
    assert "saved by a newer Crew Builder" in record.load()[0]
    assert record.answers == [RIGHT]
