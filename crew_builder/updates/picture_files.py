"""Telling a whole picture file from one that is cut off, without decoding it."""

import re

from crew_builder.errors import CrewError

_PNG_END = b"IEND\xaeB`\x82"
_JPEG_PIXELS_START = b"\xff\xda"
_JPEG_END = b"\xff\xd9"


def picture_suffix(data: bytes) -> str:
    """Return the file name ending for a whole picture. Raise CrewError for anything else."""
    if re.match(rb"RIFF....WEBP", data, re.DOTALL):
        stated_size = int.from_bytes(data[4:8], "little")
        suffix, whole = "webp", len(data) - 8 >= stated_size
    elif data.startswith(b"\x89PNG\r\n"):
        suffix, whole = "png", _PNG_END in data
    elif data.startswith(b"\xff\xd8\xff"):
        suffix, whole = "jpg", _jpeg_is_whole(data)
    else:
        raise CrewError("What came is not a picture.")
    if not whole:
        raise CrewError("The picture was cut off.")
    return suffix


def _jpeg_is_whole(data: bytes) -> bool:
    """Look for the end mark after the pixels start, since a thumbnail before them has its own."""
    position = 2
    while position < len(data) and not data.startswith(_JPEG_PIXELS_START, position):
        position += 2 + int.from_bytes(data[position + 2 : position + 4], "big")
    return _JPEG_END in data[position:]
