"""A player's rank (級・段), from their recent games. Only `tasks` needs NumPy."""
