"""Unattended mode: one policy, a watcher that runs the visits, and the screens that only a kiosk has."""
