"""The screens before and after Today's deal."""
