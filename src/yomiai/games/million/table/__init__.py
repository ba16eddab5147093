"""The game as a table sees it: a match, and what each seat may see of it."""
