import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crew_builder.errors import CrewError
from crew_builder.reference.entries import Reference
from crew_builder.reference.search import MAX_QUESTION_LENGTH

QUESTIONS = tomllib.loads(Path(__file__).with_name("questions.toml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def reference(pool):
    return Reference(pool)


def first_answer(reference, question):
    return next((entry.title if entry.card else entry.id for entry in reference.ask(question)), None)


@pytest.mark.parametrize(("question", "answers"), QUESTIONS["tuning"].items())
def test_plain_questions_find_their_answer_first(reference, question, answers):
    assert first_answer(reference, question) in answers


def test_most_held_out_questions_find_their_answer_first(reference):
    questions = QUESTIONS["held_out"]
    right = [asked for asked, answers in questions.items() if first_answer(reference, asked) in answers]
    assert len(right) / len(questions) >= 0.7


def test_every_title_finds_its_entry_first(reference):
    assert [entry.title for entry in reference.entries if reference.ask(entry.title)[0] != entry] == []


def test_every_card_is_found_with_a_letter_missing(reference, pool):
    for card in pool:
        name, middle = card.full_name, len(card.full_name) // 2
        assert first_answer(reference, name[:middle] + name[middle + 1 :]) == name


def test_every_card_is_found_inside_a_question(reference, pool):
    missed = [
        card for card in pool if first_answer(reference, f"what does {card.full_name} do") != card.full_name
    ]
    assert missed == []


def test_a_shared_name_finds_each_card_first(reference, pool):
    assert {entry.card for entry in reference.ask("V", limit=3)} == set(pool.named("V"))


@pytest.mark.parametrize(
    "words",
    ["", "???", "12", "what is the", "asdf qwer", "how do I cook rice", "who won the world cup", "trample"],
)
def test_nonsense_finds_nothing(reference, words):
    assert reference.ask(words) == []


def test_a_question_has_a_length_limit(reference):
    assert first_answer(reference, "lag".ljust(MAX_QUESTION_LENGTH)) == "lag"
    with pytest.raises(CrewError, match="300 characters"):
        reference.ask("lag".ljust(MAX_QUESTION_LENGTH + 1))


@given(words=st.text(max_size=MAX_QUESTION_LENGTH))
def test_any_text_gets_a_short_list_without_repeats(reference, words):
    found = reference.ask(words, limit=3)
    assert len(set(found)) == len(found) <= 3


@pytest.mark.parametrize(
    ("question", "answer"),
    [("who is the controller", "friendly"), ("controllers", "friendly"), ("adjustments", "adjust")],
)
def test_other_forms_of_a_word_find_its_rule(reference, question, answer):
    assert first_answer(reference, question) == answer
