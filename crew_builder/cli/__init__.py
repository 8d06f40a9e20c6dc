"""The command line. Nothing is imported until it is known what will be needed."""

import gc
import os
import sys


def main() -> None:
    # To find plugins, pydantic would read the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    if len(sys.argv) == 1:
        from crew_builder.cli.window import open_window

        sys.exit(open_window([]))
    # Importing makes many objects and no garbage, so collecting only slows the start.
    gc.disable()
    from crew_builder.cli.runner import run

    status = run(sys.argv[1:])
    gc.freeze()  # spares a last collection on the way out
    sys.exit(status)
