"""A tournament as a log: its players, pairings and standings."""
