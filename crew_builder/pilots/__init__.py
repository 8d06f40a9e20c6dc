"""Pilots choose for a seat, seeing only its view."""
