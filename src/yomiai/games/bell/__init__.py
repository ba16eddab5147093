"""Salvage Bell (サルベージ・ベル)."""
