"""Seats, turns and the store. Nothing here knows a game by name."""
