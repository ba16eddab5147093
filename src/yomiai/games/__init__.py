"""The games themselves: no I/O, no clock and no global randomness."""
