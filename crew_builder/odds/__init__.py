"""Exact chances: draws, mulligans, economy and Gig dice."""
