"""Arcade: its front screen, the map, a run and its results."""
