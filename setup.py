"""Adds the compiled engine to a wheel, where it can be built. The rest of the set-up is in pyproject.toml."""

import shutil
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.bdist_wheel import bdist_wheel

sys.path.insert(0, str(Path(__file__).resolve().parent))

from crew_builder.compiled.builds import BUILDS, source_is_forced
from crew_builder.compiled.compiler import CompileError, compile_into


class CompiledWheel(bdist_wheel):
    """A wheel for this system with a build in it or, failing that, one of pure Python.

    An editable install does not run this, so it never waits for a compiler.
    """

    def run(self):
        # Files left by an earlier wheel would get into this one, whose source would then not match its build.
        for folder in (self.bdist_dir, self.get_finalized_command("build").build_lib):
            shutil.rmtree(folder, ignore_errors=True)
        if not source_is_forced():
            self.add_build()
        super().run()

    def add_build(self):
        builds = Path(self.bdist_dir, BUILDS.name).resolve()
        try:
            compile_into(builds)
        except CompileError as error:
            print(error, file=sys.stderr)
            shutil.rmtree(builds)
        else:
            self.root_is_pure = False
            self.distribution.has_ext_modules = lambda: True


setup(cmdclass={"bdist_wheel": CompiledWheel})
