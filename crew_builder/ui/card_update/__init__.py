"""The dialog that updates the cards."""
