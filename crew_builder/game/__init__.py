"""The rules engine and the cards' behaviour. docs/developers/engine.md explains how it works."""

from crew_builder.compiled.loading import use_build_for

use_build_for(__name__)
