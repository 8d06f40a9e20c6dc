"""Imports the whole program."""

from importlib import import_module
from pkgutil import walk_packages

import crew_builder

for module in walk_packages(crew_builder.__path__, "crew_builder."):
    if not module.name.endswith("__main__"):
        import_module(module.name)
