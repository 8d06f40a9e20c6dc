"""Writing deck lists. `formats.py` lists the formats."""
