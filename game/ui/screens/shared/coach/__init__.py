"""The coach: hints in words that a child can read, and the review after a match."""
