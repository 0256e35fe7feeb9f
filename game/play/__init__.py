"""A match in play, between the rules and the screen. No pygame."""
