"""Salvage Bell and the Million Game, for a phone's browser."""
