#!/usr/bin/env bash
# Checks that a folder, a wheel and a git URL of the last commit each install a working crew-builder.
# They take turns in one environment without the test tools, so dependencies are installed once.
# The wheel is compiled. The other two meet a C compiler that fails, and none.
set -euo pipefail

project=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export CREW_BUILDER_HOME=$scratch/home QT_QPA_PLATFORM=offscreen PIP_DISABLE_PIP_VERSION_CHECK=1
unset PYTHONPATH CREW_BUILDER_ENGINE

python3 -m venv env
pip() { "$scratch/env/bin/pip" --quiet "$@"; }
install() { pip install --no-compile -c "$project/packaging/constraints.txt" "$@"; }
git clone --quiet "$project" source
git -C source ls-files crew_builder resources | sed 's|^resources/|crew_builder/&|' > expected

# Takes the kind of install, and the engine that it should have.
check() {
    env/bin/crew-builder goldfish "The Heist" --games 10 --seed 1 --jobs 2 --json > "games from $1"
    env/bin/crew-builder cards --json > cards.json
    env/bin/crew-builder check "The Heist" > /dev/null
    env/bin/python - "$2" <<'PYTHON'
import importlib, json, pathlib, sys, sysconfig

from crew_builder.compiled.loading import engine_kind

assert engine_kind() == sys.argv[1], f"the engine is {engine_kind()}"
cards = json.loads(pathlib.Path("cards.json").read_bytes())
assert len(cards) == 153, f"{len(cards)} cards are listed"
for name in pathlib.Path("expected").read_text().splitlines():
    assert pathlib.Path(sysconfig.get_path("purelib"), name).is_file(), f"{name} was not installed"
    if name.endswith(".py") and "/training/" not in name:  # training needs the `train` extra
        importlib.import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
PYTHON
    echo "$1: works"
    pip uninstall --yes crew-builder
    rm -rf home
}

pip wheel --no-deps --wheel-dir wheels ./source
(cd source && git clean --quiet -dfx && CC=false install .)
rm -rf source
check "pip install ." source

install wheels/*.whl
check "wheel" compiled

CC=no-such-compiler install "git+file://${project// /%20}"
check "git URL" source

cmp "games from wheel" "games from git URL"
