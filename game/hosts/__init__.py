"""The platforms that the app runs on. Each gives it a screen, a clock, a loop, storage, files and sound."""
