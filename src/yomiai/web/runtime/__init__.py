"""The serving process: its socket, its signals and its tuning."""
