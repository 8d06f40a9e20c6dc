"""Checks on the shape of the source: imports that run one way."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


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
