"""Yamb at the table."""
