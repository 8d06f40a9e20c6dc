"""Trials: many games played in a pool of worker processes, and what they add up to."""
