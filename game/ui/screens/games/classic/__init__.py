"""Classic at the table."""
