"""Uses the app in dist as a player would, from another folder and with a data folder of its own."""

import contextlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from crew_builder.compiled import ENGINE_VARIABLE
from crew_builder.compiled.builds import LIBRARY, current_build
from crew_builder.error_log import LOG_NAME
from crew_builder.ui.pages import PAGES

APP = Path(__file__).resolve().parents[1] / "dist" / "crew-builder"
PROGRAM = APP / "crew-builder"
WORKBOOK = Path(__file__).resolve().with_name("sample-deck.xlsx")
_STARTS = 7


def require(holds: object, claim: str) -> None:
    log = Path(os.environ["CREW_BUILDER_HOME"], LOG_NAME)
    if not holds or log.exists():
        sys.exit(f"FAILED: {claim}\n{log.read_text('utf-8') if log.exists() else ''}")
    print(f"ok: {claim}", flush=True)


def output(*command: str | Path) -> bytes:
    return subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=120).stdout


def check_commands() -> None:
    require(b"update" in output(PROGRAM, "--help"), "every command loads")
    output(PROGRAM, "export", "The Heist", "-o", "deck.txt")
    require(json.loads(output(PROGRAM, "check", "--json", "deck.txt"))["main"], "a starter deck is legal")
    require(b"3 Floor It" in output(PROGRAM, "export", WORKBOOK), "it reads a workbook")
    require(output(PROGRAM, "export", "deck.txt", "--to", "sheet").startswith(b"%PDF"), "it writes a PDF")
    require(output(PROGRAM, "export", "deck.txt", "--to", "image")[1:4] == b"PNG", "it writes a PNG")
    require(json.loads(output(PROGRAM, "ask", "--json", "what is go solo")), "it answers a rules question")
    require(list(APP.rglob("*qwebp*")), "the WebP reader is there")
    require(all((APP / "licences" / name).exists() for name in ("ICU.txt", "WebP.txt")), "it has its notices")


def check_games() -> None:
    batch = ("goldfish", "deck.txt", "--games", "40", "--seed", "1", "--json", "--jobs")
    one, two = (json.loads(output(PROGRAM, *batch, jobs)) for jobs in "12")
    require(two["games"] == 40 and one == two, "a batch test on two jobs agrees with one job")
    # An app with the compiled modules lacks their source, so its games cannot have come from that.
    if current_build().is_dir():
        require(list(APP.rglob(f"{LIBRARY}.*")), "the engine is compiled")
    else:
        print("note: the project has no build of the engine, so the app need not be compiled")
    os.environ[ENGINE_VARIABLE] = "source"
    from_source = json.loads(output(sys.executable, "-m", "crew_builder", *batch, "1"))
    del os.environ[ENGINE_VARIABLE]
    require(two == from_source, "the app plays the same games as the source")


@contextlib.contextmanager
def running(*command: str | Path) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.terminate()


def find_window() -> str:
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:  # xdotool's own waiting looks only twice a second
        with contextlib.suppress(subprocess.CalledProcessError):
            return output("xdotool", "search", "--onlyvisible", "--name", "The Heist").split()[0].decode()
        time.sleep(0.01)
    sys.exit("FAILED: the window did not open")


def check_window_on_xvfb() -> None:
    from PySide6.QtGui import QGuiApplication, QImage

    screen = ("-screen", "0", "1440x900x24")
    with running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen) as server:
        assert server.stdout
        os.environ.update(DISPLAY=f":{int(server.stdout.readline())}", QT_QPA_PLATFORM="xcb")
        camera = QGuiApplication([])
        shots: list[QImage] = []
        with running(PROGRAM) as program:
            output("xdotool", "windowfocus", "--sync", find_window(), "sleep", "1")
            for number, page in enumerate(PAGES, 1):
                output("xdotool", "key", f"ctrl+{number}", "sleep", "2")
                shot = camera.primaryScreen().grabWindow(0).toImage()
                shot.save(str(APP.parent / f"page-{page.title.lower()}.png"))
                tabs = shot.copy(0, 0, 800, 80)
                require(tabs not in shots, f"the window shows {page.title}")
                shots.append(tabs)
        require(program.returncode == 0, "the window closes cleanly")
        camera.shutdown()
        seconds = statistics.median(start_time() for _ in range(_STARTS))
        print(f"Start to a visible window: {seconds:.2f} s (median of {_STARTS})")


def start_time() -> float:
    start = time.perf_counter()
    with running(PROGRAM):
        find_window()
        return time.perf_counter() - start


def check_window_stays_open() -> None:
    with running(APP / "Crew Builder" if sys.platform == "win32" else PROGRAM) as program:
        time.sleep(10)
        require(program.poll() is None, "the window stays open")


def check_update(reply: Path) -> None:
    before = output(PROGRAM, "cards", "--json")
    output(PROGRAM, "update", "--from", reply)
    require(output(PROGRAM, "cards", "--json") != before, "it updates the cards from a file")
    output(PROGRAM, "update", "--revert")
    require(output(PROGRAM, "cards", "--json") == before, "it goes back to the bundled cards")


def main() -> None:
    replies = [Path(name).resolve(strict=True) for name in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ["CREW_BUILDER_HOME"] = str(Path(folder, "data"))
        check_commands()
        check_games()
        for reply in replies:
            check_update(reply)
        if sys.platform == "linux":
            check_window_on_xvfb()
        else:
            check_window_stays_open()
    print(f"Size: {sum(path.lstat().st_size for path in APP.rglob('*') if path.is_file()) / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
