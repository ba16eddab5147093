"""Tools that write files which are kept in the repository."""
