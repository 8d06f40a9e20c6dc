"""Painting shared by the window and exported files.

To change how a card's face looks, start from what you want to change:

- its colours: `palette.py`
- sizes, margins and how the height is shared out: `face_layout.py`
- what is on it, and where: `face_painter.py`
- the look of one badge, the frame or the card's back: `face_parts.py`
- the picture of a card without downloaded art: `motifs.py`
- how names and rules text break into lines: `text_layout.py`

The rest of the program gets faces from `faces.py`. In this package `color` is one of the game's four
colours, and `ink` is a colour to paint with, written as "#rrggbb".
"""
