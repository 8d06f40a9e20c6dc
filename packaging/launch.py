"""Start Crew Builder, or its tests, from a checkout on a machine that has only Python.

    python3 packaging/launch.py [crew-builder arguments]
    python3 packaging/launch.py test [pytest arguments]
    python3 packaging/launch.py compile
    python3 packaging/launch.py benchmark [groups]
    python3 packaging/launch.py package [check [saved card list]]

This file keeps to syntax that old Pythons parse, so that they reach the message below.
"""

import os
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Crew Builder needs Python 3.11 or newer, and this is Python "
        + sys.version.split()[0]
        + ". Install a newer one and run this command with it."
    )

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / "packaging"), str(ROOT)]

from environment import VirtualEnvironment  # noqa: E402

from crew_builder import system_libraries as system  # noqa: E402
from crew_builder.compiled import BACKGROUND_VARIABLE  # noqa: E402
from crew_builder.errors import CrewError  # noqa: E402

TEST_TOOLS = (
    system.SystemPackage("Xvfb", "xvfb", "xorg-server-xvfb", "xorg-x11-server-Xvfb", "xorg-x11-server-Xvfb"),
    system.SystemPackage("xdotool", "xdotool", "xdotool", "xdotool", "xdotool"),
    system.SystemPackage("pdftoppm", "poppler-utils", "poppler", "poppler-utils", "poppler-tools"),
)


def run_app(environment: VirtualEnvironment, arguments: "list[str]") -> int:
    if environment.prepare(for_tests=False):
        from crew_builder.compiled.background import compile_in_background

        compile_in_background(str(environment.program("python")))
    # On other starts nobody looks at the build until the engine is first imported.
    os.environ[BACKGROUND_VARIABLE] = "1"
    os.environ[system.OFFER_VARIABLE] = "1"
    return exec_command([str(environment.program("crew-builder")), *arguments])


def run_tests(environment: VirtualEnvironment, arguments: "list[str]") -> int:
    if sys.platform == "linux":
        prepare_linux_for_tests()
    environment.prepare(for_tests=True)
    python = environment.program("python")
    os.environ["PATH"] = os.pathsep.join([str(python.parent), *os.get_exec_path()])
    os.chdir(ROOT)
    # pytest takes the last -n, so the caller's own wins.
    return exec_command([str(python), "-m", "pytest", "-n", "auto", *arguments])


def compile_engine(environment: VirtualEnvironment) -> int:
    """Compile the engine now, unless that is done already, and return the exit code."""
    import subprocess

    environment.prepare(for_tests=False)
    return subprocess.run([environment.program("python"), "-m", "crew_builder.compiled"], cwd=ROOT).returncode


def run_benchmark(environment: VirtualEnvironment, arguments: "list[str]") -> int:
    compile_engine(environment)  # if it fails, the source is measured, and the benchmark says so
    os.chdir(ROOT)
    return exec_command([str(environment.program("python")), "-m", "tests.benchmarks", *arguments])


def build_or_check_app(environment: VirtualEnvironment, arguments: "list[str]") -> int:
    """Build the app that needs no Python or, given "check", try the one that was built."""
    if arguments[:1] not in ([], ["check"]):
        raise CrewError("Use “package” to build the app, or “package check” to try the one in dist.")
    # PyInstaller loads Qt to find its parts, and copies the X11 helpers from this system.
    missing = system.missing_libraries(system.PAINTING + system.X11) if sys.platform == "linux" else []
    if missing and not system.offer_to_install(missing, system.FONT):
        raise CrewError("The app cannot be built without these libraries.")
    environment.prepare(for_tests=False)
    python = str(environment.program("python"))
    if arguments:
        return exec_command([python, str(ROOT / "packaging/check_app.py"), *arguments[1:]])
    compile_engine(environment)  # if it fails, the app gets the source
    os.chdir(ROOT)
    return exec_command([python, "-m", "PyInstaller", "--noconfirm", "packaging/app.spec"])


def prepare_linux_for_tests() -> None:
    """Offer to install the system's libraries and tools that the tests need."""
    import shutil

    missing = system.missing_libraries(system.PAINTING + system.X11)
    missing += [tool for tool in TEST_TOOLS if not shutil.which(tool.name)]
    if not missing or system.offer_to_install(missing, system.FONT):
        return
    if system.missing_libraries(system.PAINTING):
        raise CrewError("The tests cannot run without these libraries.")
    print("Carrying on; the tests that need these cannot run.", file=sys.stderr)


def exec_command(command: "list[str]") -> int:
    """Replace this process with `command`. On Windows, run it and return its exit code."""
    if sys.platform != "win32":  # exec on Windows returns to the prompt at once and loses the exit code
        os.execv(command[0], command)
    import subprocess

    return subprocess.run(command).returncode


def main(arguments: "list[str]") -> int:
    """Do what the command line asks, and return the exit code."""
    environment = VirtualEnvironment(ROOT)
    try:
        if arguments[:1] == ["test"]:
            return run_tests(environment, arguments[1:])
        if arguments == ["compile"]:
            return compile_engine(environment)
        if arguments[:1] == ["benchmark"]:
            return run_benchmark(environment, arguments[1:])
        if arguments[:1] == ["package"]:
            # An environment of its own keeps the developer's packages out of the app.
            environment = VirtualEnvironment(ROOT, "build/venv", "[package]")
            return build_or_check_app(environment, arguments[1:])
        return run_app(environment, arguments)
    except CrewError as error:
        print(error, file=sys.stderr)
    except OSError as error:
        print(f"Could not set up or use {environment.folder}: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("\nStopped. Run the same command to start again.", file=sys.stderr)
        return 130
    return 2  # not 1, which `check` uses for an illegal deck


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
