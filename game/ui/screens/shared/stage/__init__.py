"""An Arcade stage's tray, as a run and the kiosk's attract loop show it."""
