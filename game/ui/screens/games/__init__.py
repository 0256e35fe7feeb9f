"""Each game's own part of the table, a folder each."""
