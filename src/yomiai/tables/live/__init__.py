"""The server's tables: held in memory, moved on in time, and watched."""
