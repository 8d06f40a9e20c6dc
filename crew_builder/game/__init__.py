"""The rules engine and the cards' behaviour. docs/developers/engine.md explains how it works."""
