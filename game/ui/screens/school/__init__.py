"""The classroom: the picture screen, the lock, the adults' pages, and keeping the score in a match."""
