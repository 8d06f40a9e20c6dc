"""Downloaded card pictures, read at the size that a face needs."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import cache, partial
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QImage, QImageReader, QPixmap
from PySide6.QtWidgets import QApplication

from crew_builder.cards.card import Card
from crew_builder.cards.pool import art_folder
from crew_builder.render.background import in_background
from crew_builder.render.canvas import PixmapCache

MOST_PIXELS = 2200 * 3100  # nine times the publisher's
MOST_BYTES = 16 << 20
MOST_WAITING = 128

_AT_ONCE = 2
_FRAME_MS = 16
# As shares of a printed card: between its corner stats and above its rules.
# Heads start about a tenth of the way down, so the scene starts a little above that.
_SCENE = QRectF(0.13, 0.07, 0.74, 0.49)


class Cut(NamedTuple):
    """What a face needs of a card's picture."""

    path: Path
    size: QSize  # in device pixels
    whole: bool  # else only the scene


def cut_of(card: Card, width: float, height: float, whole: bool) -> Cut:
    return Cut(art_folder() / card.art, QSize(ceil(width), ceil(height)), whole)


def read_art(cut: Cut) -> QImage | None:
    """None for a picture that is missing, damaged or too large. Any thread may call this."""
    # The format is named, to keep a download away from every other decoder.
    reader = QImageReader(str(cut.path), cut.path.suffix[1:].encode())
    reader.setAutoDetectImageFormat(False)
    if not 0 < reader.device().size() <= MOST_BYTES:
        return None
    size = reader.size()
    if size.width() * size.height() > MOST_PIXELS or (image := reader.read()).isNull():
        return None
    if not cut.whole:
        image = image.copy(_scene(size, cut.size).toAlignedRect())
    return image.scaled(
        cut.size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


def _scene(picture: QSize, window: QSize) -> QRectF:
    """As much of the scene as has the window's shape, from its top, where heads are."""
    wide, high = picture.width() * _SCENE.width(), picture.height() * _SCENE.height()
    zoom = min(wide / window.width(), high / window.height())
    width, height = window.width() * zoom, window.height() * zoom
    left, top = picture.width() * _SCENE.x(), picture.height() * _SCENE.y()
    return QRectF(left + (wide - width) / 2, top, width, height)


_Finish = Callable[[QImage | None], QPixmap]


class Gallery:
    """Faces with art. The last asked for is read first, and every window repaints as they come."""

    def __init__(self) -> None:
        # If the faces on show did not all fit, each repaint would drop one and ask for it again.
        pixels = max(
            screen.size().width() * screen.size().height() * screen.devicePixelRatio() ** 2
            for screen in QGuiApplication.screens()
        )
        self.faces = PixmapCache(max(32 << 20, int(2 * 4 * pixels)))
        self._waiting: dict[Hashable, tuple[Cut, _Finish]] = {}
        self._reading: set[Hashable] = set()
        self._repaint = QTimer(singleShot=True, interval=_FRAME_MS)
        self._repaint.timeout.connect(_repaint_windows)

    def order(self, key: Hashable, cut: Cut, finish: _Finish) -> None:
        if key in self._reading:
            return
        self._waiting.pop(key, None)
        self._waiting[key] = cut, finish
        if len(self._waiting) > MOST_WAITING:
            del self._waiting[next(iter(self._waiting))]  # if it is still on show, it is asked for again
        self._read_next()

    def _read_next(self) -> None:
        if self._waiting and len(self._reading) < _AT_ONCE:
            key, (cut, finish) = self._waiting.popitem()
            self._reading.add(key)
            in_background(partial(read_art, cut), partial(self._hang, key, finish))

    def _hang(self, key: Hashable, finish: _Finish, read: Future[QImage | None]) -> None:
        self._reading.remove(key)
        self._read_next()
        self.faces.keep(key, finish(read.result()))
        if not self._repaint.isActive():
            self._repaint.start()


gallery = cache(Gallery)


def _repaint_windows() -> None:
    for window in QApplication.topLevelWidgets():
        window.update()
