"""Batch tests: many games of one deck, and what they add up to."""
