"""A kiosk's configuration, hours and visits. No pygame."""
