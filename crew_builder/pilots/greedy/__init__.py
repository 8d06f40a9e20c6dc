"""The greedy pilot, which takes the choice that looks best right now. Start at `pilot.py`."""
