"""The rules engine, card behaviours and pilots. No Qt."""
