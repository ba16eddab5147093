"""Making pages from templates, strings and static files."""
