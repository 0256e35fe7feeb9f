"""The parts of tools.calibrate_arcade."""
