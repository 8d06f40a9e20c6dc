"""The manual is true: its examples run, it names what exists, and its links lead somewhere."""

import json
import re
import shlex
import subprocess
import sys
import textwrap
from pathlib import Path

import click
import pytest

from crew_builder import __version__
from crew_builder.cards.pool import POOL_VERSION
from crew_builder.cards.search.tokens import FIELDS
from crew_builder.cli.commands import commands
from crew_builder.cli.runner import run
from crew_builder.decks.formats import RULES_DATE, TOURNAMENT_RULES_DATE
from crew_builder.decks.problems import ProblemCode
from crew_builder.decks.records import RECORD_VERSION
from crew_builder.library.schema import SCHEMA_VERSION
from crew_builder.library.settings import SETTINGS_VERSION
from crew_builder.lists.write.text_lists import write_official
from crew_builder.ui.pages import PAGES
from tests.card_server import CardServer, record
from tests.decks_for_tests import heist

ROOT = Path(__file__).parents[1]
MANUAL = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md")))
}
REFERENCE = MANUAL["docs/commands.md"]
COMMANDS = {name: commands.get_command(None, name) for name in commands.list_commands(None)}
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
EXAMPLE = re.compile(
    r"^ *(?:crew-builder|python3 packaging/launch\.py(?! +(?:test|package|benchmark)\b)) +([^#\s].*)",
    re.MULTILINE,
)
# A card's behaviour is shown without the imports at the top of its file.
CARD_FILE = "from crew_builder.game.cards.red import Script, Steps\n"


def examples(text):
    lines = "".join(block for _, block in FENCED.findall(text))
    return [shlex.split(line, comments=True) for line in EXAMPLE.findall(lines)]


def spans(text):
    return re.findall(r"`([^`]+)`", FENCED.sub("", text))


def options_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


def options_of(command):
    options = (each for each in command.params if isinstance(each, click.Option))
    return options_in(" ".join(name for each in options for name in (*each.opts, *each.secondary_opts)))


def section(text, title):
    found = re.search(rf"^## {title}\n(.*?)(?=^## |\Z)", text, re.MULTILINE | re.DOTALL | re.IGNORECASE)
    return found[1] if found else ""


def python(*arguments, folder):
    done = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"{arguments}\n{done.stdout}{done.stderr}"
    return done.stdout


def tamed(arguments, address):
    """Few games, and never the publisher's service. The last use of an option wins."""
    if arguments[0] == "goldfish":
        return [*arguments, "--games", "4"]
    if arguments[0] == "update" and arguments[1:] not in (["--revert"], ["--from", "saved-cards.json"]):
        return [*arguments, "--from", address]
    return arguments


@pytest.mark.parametrize("page", [page for page, text in MANUAL.items() if examples(text)])
def test_example_commands_run_in_order(page, tmp_path, pool):
    records = [record(pool["Floor It"], cost=2)]
    (tmp_path / "saved-cards.json").write_text(json.dumps(records), encoding="utf-8")
    (tmp_path / "my-deck.txt").write_text(write_official(heist()), encoding="utf-8")
    with CardServer(records) as server:
        for arguments in examples(MANUAL[page]):
            printed = python("-m", "crew_builder", *tamed(arguments, server.url), folder=tmp_path)
            if "-o" in arguments:
                assert (tmp_path / arguments[arguments.index("-o") + 1]).stat().st_size
            else:
                assert printed.strip(), arguments


def test_python_examples_run(tmp_path):
    blocks = [code for text in MANUAL.values() for kind, code in FENCED.findall(text) if kind == "python"]
    assert blocks
    for code in map(textwrap.dedent, blocks):
        python("-c", CARD_FILE + code if code.startswith("class ") else code, folder=tmp_path)


def test_every_command_has_an_example():
    assert {arguments[0] for text in MANUAL.values() for arguments in examples(text)} == set(COMMANDS)


@pytest.mark.parametrize("page", MANUAL)
def test_prose_only_names_commands(page):
    """An example belongs in a fenced block, where it is run."""
    prose = MANUAL[page]
    if prose is REFERENCE:  # its table gives each command's form
        prose = re.sub(r"^\| `crew-builder.*?` \|", "", prose, flags=re.MULTILINE)
    named = {span.removeprefix("crew-builder ") for span in spans(prose) if span.startswith("crew-builder ")}
    assert named <= set(COMMANDS)


def test_the_reference_lists_the_commands():
    assert set(re.findall(r"^\| `crew-builder ([a-z]+)", REFERENCE, re.MULTILINE)) == set(COMMANDS)
    assert options_of(commands) | {"--help"} <= options_in(REFERENCE)


@pytest.mark.parametrize("name", COMMANDS)
def test_the_reference_lists_each_commands_options(name):
    entry = re.search(rf"^\| `crew-builder {name}\b.*", REFERENCE, re.MULTILINE)[0] + section(REFERENCE, name)
    prints_json = re.search(rf"^\| [^|]*`{name}`", section(REFERENCE, "JSON"), re.MULTILINE)
    listed_options = options_in(entry) | ({"--json"} if prints_json else set())
    assert listed_options == options_of(COMMANDS[name])
    for each in COMMANDS[name].params:
        for choice in getattr(each.type, "choices", ()):
            assert re.search(rf"\b{getattr(choice, 'value', choice)}\b", entry)


@pytest.mark.parametrize("page", MANUAL)
def test_named_options_exist(page):
    ours = [span for span in spans(MANUAL[page]) if not span.startswith(("pip", "python"))]
    known = {"--help"}.union(*map(options_of, (commands, *COMMANDS.values())))
    assert options_in(" ".join(ours)) <= known


@pytest.mark.parametrize(
    "call",
    [
        "cards floor",
        "decks",
        "check 'The Heist'",
        "diff 'The Heist' 'Embracing Power'",
        "history 'The Heist'",
        "hand 'The Heist'",
        "odds 'The Heist' --need '2+ sell:yes'",
        "mulligan 'The Heist'" + " --hold 'Floor It' --hold 'Delamain Cab'" * 3,
        "economy 'The Heist'",
        "legends 'The Heist'",
        "goldfish 'The Heist' --games 4 --jobs 1",
        "ask lag",
    ],
)
def test_the_reference_names_what_json_holds(call, capsys, monkeypatch):
    monkeypatch.setattr("gc.freeze", lambda: None)
    assert run([*shlex.split(call), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    told = section(REFERENCE, "JSON")
    row = re.search(rf"^\| [^|]*`{call.split()[0]}`.*", told, re.MULTILINE)[0]
    assert set(printed[0] if isinstance(printed, list) else printed) <= set(re.findall(r'"(\w+)"', row))


@pytest.mark.parametrize("page", MANUAL)
def test_links_and_pictures_resolve(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", MANUAL[page]):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.is_file(), target
        if anchor:
            titles = re.findall(r"^#+ (.*)", FENCED.sub("", path.read_text(encoding="utf-8")), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", MANUAL)
def test_named_files_and_modules_exist(page):
    for span in spans(MANUAL[page]):
        if re.fullmatch(r"(crew_builder|tests|packaging|resources|docs|\.github)/[\w./-]*", span):
            assert (ROOT / span).exists(), span
    for module in re.findall(r"python -m (tests[\w.]*\w)", MANUAL[page]):
        path = ROOT.joinpath(*module.split("."))
        assert path.with_suffix(".py").is_file() or (path / "__main__.py").is_file(), module


def test_the_architecture_page_names_real_source_files():
    paths = [span for span in spans(MANUAL["docs/architecture.md"]) if re.fullmatch(r"[\w/]+(\.py|/)", span)]
    assert paths
    for path in paths:
        assert (ROOT / "crew_builder" / path).exists() or (ROOT / path).exists(), path


def test_nothing_is_left_out():
    assert [page for page in MANUAL if page.startswith("docs/") and page not in MANUAL["README.md"]] == []
    pictures = re.findall(r"!\[.*?\]\(pictures/(\w+)\.png\)", MANUAL["docs/guide.md"])
    assert pictures == [page.title.lower() for page in PAGES]
    packages = {f"crew_builder/{path.parent.name}" for path in ROOT.glob("crew_builder/*/__init__.py")}
    assert packages <= set(spans(MANUAL["docs/architecture.md"]))
    assert set(FIELDS) <= {span.rstrip(":") for span in spans(MANUAL["docs/search.md"])}
    assert set(ProblemCode) <= set(spans(MANUAL["docs/deck-rules.md"]))


def test_dates_and_versions_are_the_programs(pool):
    readme = " ".join(MANUAL["README.md"].split())
    assert f"{len(pool)} cards, as of {pool.date}" in readme
    assert f"Rules of {RULES_DATE} and the Tournament Rules of {TOURNAMENT_RULES_DATE}" in readme
    changelog = MANUAL["CHANGELOG.md"]
    newest = section(changelog, "Unreleased") + section(changelog, __version__)
    assert re.search(r"^Stored formats: .*", newest, re.MULTILINE)[0] == (
        f"Stored formats: library schema {SCHEMA_VERSION}, deck JSON {RECORD_VERSION}, "
        f"settings {SETTINGS_VERSION} and downloaded cards {POOL_VERSION}."
    )
