"""The screens for players, high scores, past matches, fair dice and styles."""
