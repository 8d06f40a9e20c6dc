from crew_builder import error_log
from crew_builder.cli import runner


def test_the_log_is_bounded_and_keeps_the_newest(home):
    for number in range(60):
        error_log.log_text(f"start {number} {'é' * 100_000} end {number}")
    assert {path.name for path in home.iterdir()} == {"errors.log", "errors-older.log"}
    assert all(path.stat().st_size <= 500_000 for path in home.iterdir())
    assert (home / "errors.log").read_bytes().endswith(b"end 59\n\n")


def test_a_log_that_cannot_be_written_is_not_promised(home):
    (home / "errors.log").mkdir(parents=True)
    assert "could not be written" in error_log.log_exception(ValueError("\udc80"))


def test_a_command_ends_in_one_sentence_with_the_place_of_the_log(home, monkeypatch, capsys):
    monkeypatch.setattr(runner, "_invoke", lambda arguments: 1 / 0)
    assert runner.run(["check"]) == 2
    (sentence,) = capsys.readouterr().err.splitlines()
    assert str(home / "errors.log") in sentence
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
