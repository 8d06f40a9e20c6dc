"""Pilots choose for a seat, seeing only its view."""

from crew_builder.compiled.loading import use_build_for

use_build_for(__name__)
