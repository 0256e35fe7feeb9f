"""Ziltch at the table."""
