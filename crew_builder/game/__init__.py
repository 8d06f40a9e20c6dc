"""The rules engine and the cards' behaviour. docs/engine.md explains how it works."""
