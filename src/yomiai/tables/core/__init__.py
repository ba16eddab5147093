"""A table as a log. Synchronous and free of libraries, so that any host can run it."""
