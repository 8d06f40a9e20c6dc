"""Runs mypyc and the C compiler on the copy of the source in the current folder. `compiler.py` starts it."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from crew_builder.compiled.builds import LIBRARY, compiled_files

_WORK = Path("build")
# Other packages' types are ignored, so that the C is the same whichever of them are installed.
_MYPY_CONFIG = f"""\
[mypy]
cache_dir = {_WORK}
no_site_packages = True
ignore_missing_imports = True
[mypy-crew_builder.*]
ignore_missing_imports = False
"""
# Each step of arithmetic must round as Python's does, whatever flags the user's compiler has. Fusing a
# multiplication with an addition is the default on Arm.
_EXACT_FLOATS = ["/fp:precise"] if sys.platform == "win32" else ["-O3", "-fno-fast-math", "-ffp-contract=off"]


def main() -> None:
    _WORK.mkdir()
    _require_c_compiler()
    _build(_translate_to_c(), into=Path())
    shutil.rmtree(_WORK)


def _require_c_compiler() -> None:
    """Exit unless a trivial extension compiles. That takes a moment, and mypyc takes much longer."""
    from setuptools import Extension

    # Without Apple's tools, running `cc` opens a dialog that offers to install them.
    if sys.platform == "darwin" and subprocess.run(["xcode-select", "--print-path"]).returncode:
        sys.exit("Apple's command line tools are not installed.")
    source = _WORK / "probe.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n", "ascii")
    _build([Extension("probe", [str(source)])], into=_WORK)


def _translate_to_c() -> list[Any]:
    from mypyc.build import mypycify

    config = _WORK / "mypy.ini"
    config.write_text(_MYPY_CONFIG, "ascii")
    extensions = mypycify(
        [f"--config-file={config}", *compiled_files(Path())],
        target_dir=str(_WORK),
        opt_level="3",
        debug_level="0",
        group_name=LIBRARY.removesuffix("__mypyc"),
    )
    for extension in extensions:
        # A newer compiler's warning is no reason to go without a build.
        flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
        extension.extra_compile_args = flags + _EXACT_FLOATS
        if sys.platform != "win32":
            extension.extra_link_args = (
                _EXACT_FLOATS  # fast maths at this step would change the whole process
            )
    return extensions


def _build(extensions: list[Any], into: Path) -> None:
    from setuptools import setup

    setup(ext_modules=extensions, packages=[], script_args=["--quiet", "build_ext", "--build-lib", str(into)])


if __name__ == "__main__":
    main()
