"""Arithmetic practice: the map, the games and their help."""
