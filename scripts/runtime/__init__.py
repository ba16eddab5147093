"""Builds the runtime that a browser needs to play with no server. See docs/device.md."""
