"""Reads downloaded card pictures at the size that a face needs."""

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
from crew_builder.render.background import run_in_background
from crew_builder.render.pixmap_cache import BYTES_PER_PIXEL, MEGABYTE, PixmapCache

MAX_PIXELS = 2200 * 3100  # nine times as many as the publisher's pictures have
MAX_FILE_BYTES = 16 * MEGABYTE
MAX_WAITING = 128

_MAX_READS_AT_ONCE = 2
_REPAINT_DELAY_MS = 16  # pictures that arrive within one frame share a repaint
# Where the illustration is, as shares of a printed card: between its corner stats and above its rules.
# Characters' heads start about a tenth of the way down, so this starts a little above that.
_ILLUSTRATION = QRectF(0.13, 0.07, 0.74, 0.49)


class ArtRequest(NamedTuple):
    """What a face needs of a card's picture."""

    path: Path
    size: QSize  # in device pixels
    whole_card: bool  # otherwise only the illustration


def art_request(card: Card, width: float, height: float, whole_card: bool) -> ArtRequest:
    """Return a request for the card's picture at a size in device pixels."""
    return ArtRequest(art_folder() / card.art, QSize(ceil(width), ceil(height)), whole_card)


def read_art(request: ArtRequest) -> QImage | None:
    """Read, crop and scale a picture. Return None if it is missing, damaged or too large.

    Any thread may call this.
    """
    # The format is named, to keep a download away from every other decoder.
    file_format = request.path.suffix.removeprefix(".")
    reader = QImageReader(str(request.path), file_format.encode())
    reader.setAutoDetectImageFormat(False)
    if not 0 < reader.device().size() <= MAX_FILE_BYTES:
        return None
    full_size = reader.size()
    if full_size.width() * full_size.height() > MAX_PIXELS:
        return None
    image = reader.read()
    if image.isNull():
        return None
    if not request.whole_card:
        image = image.copy(_illustration_crop(full_size, request.size).toAlignedRect())
    return image.scaled(
        request.size, Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    )


def _illustration_crop(picture: QSize, wanted: QSize) -> QRectF:
    """Return the largest part of the illustration that has the shape of `wanted`.

    It is centred from side to side, and starts at the top, where characters' heads are.
    """
    left, top = picture.width() * _ILLUSTRATION.x(), picture.height() * _ILLUSTRATION.y()
    full_width = picture.width() * _ILLUSTRATION.width()
    full_height = picture.height() * _ILLUSTRATION.height()
    scale = min(full_width / wanted.width(), full_height / wanted.height())
    width, height = wanted.width() * scale, wanted.height() * scale
    return QRectF(left + (full_width - width) / 2, top, width, height)


_MakeFace = Callable[[QImage | None], QPixmap]


class ArtLoader:
    """Reads pictures in the background, and caches the faces made from them in `faces`.

    The newest request is read first, and every window repaints as faces become ready.
    """

    def __init__(self) -> None:
        self.faces = _new_face_cache()
        self._waiting: dict[Hashable, tuple[ArtRequest, _MakeFace]] = {}  # oldest first
        self._reading: set[Hashable] = set()
        self._repaint_timer = QTimer(singleShot=True, interval=_REPAINT_DELAY_MS)
        self._repaint_timer.timeout.connect(_repaint_windows)

    def load(self, key: Hashable, request: ArtRequest, make_face: _MakeFace) -> None:
        """Queue a picture to be read. When it has been, `make_face(picture)` is cached under `key`."""
        if key in self._reading:
            return
        self._waiting.pop(key, None)  # asking again moves a request to the newest place
        self._waiting[key] = request, make_face
        if len(self._waiting) > MAX_WAITING:
            oldest = next(iter(self._waiting))
            del self._waiting[oldest]  # if it is still on screen, it is asked for again
        self._read_next()

    def clear(self) -> None:
        """Drop every cached face, and repaint the windows so that they ask for theirs again."""
        # A read that is under way may have opened the old file. Its face goes into the dropped cache.
        self.faces = _new_face_cache()
        self._repaint_timer.start()

    def _read_next(self) -> None:
        if self._waiting and len(self._reading) < _MAX_READS_AT_ONCE:
            key, (request, make_face) = self._waiting.popitem()
            self._reading.add(key)
            run_in_background(
                partial(read_art, request), partial(self._finish_read, self.faces, key, make_face)
            )

    def _finish_read(
        self, faces: PixmapCache, key: Hashable, make_face: _MakeFace, picture: Future[QImage | None]
    ) -> None:
        self._reading.remove(key)
        self._read_next()
        faces.add(key, make_face(picture.result()))
        if not self._repaint_timer.isActive():
            self._repaint_timer.start()


@cache
def art_loader() -> ArtLoader:
    """Return the one loader that all windows share."""
    return ArtLoader()


def _new_face_cache() -> PixmapCache:
    """Return a cache with room to cover the largest screen twice.

    If the faces on screen did not all fit, each repaint would drop one and ask for it again.
    """
    screen_pixels = max(
        screen.size().width() * screen.size().height() * screen.devicePixelRatio() ** 2
        for screen in QGuiApplication.screens()
    )
    return PixmapCache(max(32 * MEGABYTE, int(2 * BYTES_PER_PIXEL * screen_pixels)))


def _repaint_windows() -> None:
    for window in QApplication.topLevelWidgets():
        window.update()
