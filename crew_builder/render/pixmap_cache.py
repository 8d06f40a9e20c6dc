"""A cache of pixmaps with a limit on its memory."""

from collections import OrderedDict
from collections.abc import Hashable

from PySide6.QtGui import QPixmap

BYTES_PER_PIXEL = 4
MEGABYTE = 2**20


class PixmapCache:
    """Holds pixmaps by key. When they pass `max_bytes`, those used longest ago are dropped."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._bytes = 0
        self._pixmaps: OrderedDict[Hashable, QPixmap] = OrderedDict()

    def get(self, key: Hashable) -> QPixmap | None:
        """Return the pixmap with this key, if there is one, and count it as just used."""
        pixmap = self._pixmaps.get(key)
        if pixmap is not None:
            self._pixmaps.move_to_end(key)
        return pixmap

    def add(self, key: Hashable, pixmap: QPixmap) -> None:
        """Store a pixmap under a key that the cache does not hold yet."""
        self._pixmaps[key] = pixmap
        self._bytes += _bytes_in(pixmap)
        while self._bytes > self._max_bytes:
            _, oldest = self._pixmaps.popitem(last=False)
            self._bytes -= _bytes_in(oldest)


def _bytes_in(pixmap: QPixmap) -> int:
    return BYTES_PER_PIXEL * pixmap.width() * pixmap.height()
