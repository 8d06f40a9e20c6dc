"""The command line. Modules are imported only once it is known that the call needs them."""

import gc
import os
import sys


def main() -> None:
    """Run the command in `sys.argv`, or open the window if there is none, and exit with its status."""
    # To find plugins, pydantic would read the metadata of every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    if len(sys.argv) == 1:
        from crew_builder.cli.window import open_window

        sys.exit(open_window([]))
    # Importing makes many objects and no garbage, so collecting only slows the start.
    gc.disable()
    from crew_builder.cli.runner import run

    status = run(sys.argv[1:])
    gc.freeze()  # saves the time of a last garbage collection at exit
    sys.exit(status)
