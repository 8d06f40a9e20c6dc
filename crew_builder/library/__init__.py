"""Everything stored: decks and other documents, their history and backups, and the settings."""
