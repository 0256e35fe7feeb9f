"""The screens that belong to no single game or mode."""
