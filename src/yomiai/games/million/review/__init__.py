"""Telling luck from choice, after a game."""
