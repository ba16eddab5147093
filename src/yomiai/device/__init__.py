"""Tables and questions for one browser: `tables.core` with no server. See docs/device.md."""
