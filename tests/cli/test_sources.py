import subprocess
import sys


def test_a_damaged_download_is_reported_once_and_the_bundled_cards_are_used(home):
    (home / "cards").mkdir(parents=True)
    (home / "cards" / "downloaded.json").write_text("{", encoding="utf-8")
    command = [sys.executable, "-m", "crew_builder", "check", "The Heist", "Embracing Power"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stderr.count("downloaded cards could not be read") == 1
