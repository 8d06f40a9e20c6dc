"""Compiles the engine and the pilots with mypyc, and loads the result. See docs/developers/engine.md.

The launcher and setup.py import this package before any requirement is installed.
"""

# Set to "source", nothing is compiled and no build is loaded.
ENGINE_VARIABLE = "CREW_BUILDER_ENGINE"
# Set by the launcher: a process that finds no build starts making one, for later processes.
BACKGROUND_VARIABLE = "CREW_BUILDER_COMPILE_IN_BACKGROUND"
