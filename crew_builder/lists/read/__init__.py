"""Reading deck lists: pasted text, files, spreadsheets, JSON and links. Start at `reader.py`."""
