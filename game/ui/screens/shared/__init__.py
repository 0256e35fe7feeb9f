"""Parts, words and prompts that the screens of several folders use."""
