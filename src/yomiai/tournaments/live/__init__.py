"""The server's tournaments, which open and look after their tables."""
