"""Checks on the shape of the source: one meaning for each type's name, and imports that run one way."""

import ast
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

import crew_builder

PACKAGE = Path(crew_builder.__file__).parent


def type_names(source):
    """Return the public classes and type aliases that a module defines at its top level.

    An alias is told from a constant by its CapWords name. A TypeVar is not a type of its own.
    """
    names = []
    for statement in ast.parse(source).body:
        match statement:
            case ast.ClassDef(name=name):
                names.append(name)
            case ast.Assign(value=ast.Call(func=ast.Name(id="TypeVar"))):
                pass
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                if name[0].isupper() and not name.isupper():
                    names.append(name)
    return [name for name in names if not name.startswith("_")]


def find_import_circle(package):
    """Return modules that import each other in a circle, or an empty list if there are none.

    Imports inside functions count. Those under TYPE_CHECKING do not, because they never run.
    """
    graph = grimp.build_graph(package, exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_classes_and_aliases_are_told_from_other_names():
    classes = ["class Deck: ...", "class _Row: ..."]
    assignments = ["Pile = dict", "Seat: TypeAlias = int", "SIZE = 6", "Item = TypeVar('Item')"]
    source = "\n".join(classes + assignments)
    assert type_names(source) == ["Deck", "Pile", "Seat"]


@pytest.mark.parametrize(
    ("package", "guard", "circle"),
    [("late_import", "def load():", {"a", "b"}), ("typing_import", "if TYPE_CHECKING:", set())],
)
def test_only_imports_that_can_run_make_a_circle(tmp_path, monkeypatch, package, guard, circle):
    folder = tmp_path / package
    folder.mkdir()
    (folder / "__init__.py").touch()
    (folder / "a.py").write_text(f"import {package}.b\n")
    (folder / "b.py").write_text(f"from typing import TYPE_CHECKING\n{guard}\n    import {package}.a\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert {module.removeprefix(f"{package}.") for module in find_import_circle(package)} == circle


def test_no_modules_import_each_other_in_a_circle():
    assert find_import_circle("crew_builder") == []


def test_no_two_types_share_a_public_name():
    files_by_name = defaultdict(list)
    for path in sorted(PACKAGE.rglob("*.py")):
        for name in type_names(path.read_text(encoding="utf-8")):
            files_by_name[name].append(path.relative_to(PACKAGE).as_posix())
    assert files_by_name["Deck"] == ["decks/deck.py"]
    assert {name: files for name, files in files_by_name.items() if len(files) > 1} == {}
