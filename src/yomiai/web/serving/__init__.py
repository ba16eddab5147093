"""What a running server holds: its services, its open streams and its process's settings."""
