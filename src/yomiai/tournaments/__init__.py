"""Entrants, pairings and standings. It uses tables, and knows no game by name."""
