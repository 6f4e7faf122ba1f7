"""The card browser's rules: finding cards, reading their history, and changing their state."""
