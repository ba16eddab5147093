"""Processes that do slow thinking away from the server, and their queue."""
