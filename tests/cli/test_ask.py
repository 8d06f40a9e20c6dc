import json

import pytest

from crew_builder.cli.runner import run


@pytest.fixture
def ask(capsys, monkeypatch):
    monkeypatch.setattr("gc.freeze", lambda: None)
    return lambda *arguments: (run(["ask", *arguments]), *capsys.readouterr())


def test_the_best_answer_is_printed_with_its_rule(ask):
    status, out, err = ask("can", "a", "unit", "with", "lag", "block")
    assert (status, out.splitlines()[0], err) == (0, "Lag", "")
    assert "can block" in out
    assert "Source: CR 11.3" in out


def test_json_lists_answers_best_first(ask):
    answers = json.loads(ask("what is go solo", "--json")[1])
    assert answers[0]["title"] == "Go Solo"
    assert all(list(answer) == ["title", "text", "source"] for answer in answers)


def test_no_match_says_so(ask):
    assert "No card or rule matches" in ask("banana bread")[1]
    assert ask("banana bread", "--json") == (0, "[]\n", "")


def test_a_negative_number_is_part_of_the_question(ask):
    assert ask("power", "-2")[1].startswith("Power\n")


@pytest.mark.parametrize(("words", "cause"), [((), "WORDS"), (("lag " * 100,), "too long")])
def test_an_unusable_question_is_refused(ask, words, cause):
    status, out, err = ask(*words)
    assert (status, out) == (2, "")
    assert cause in err
