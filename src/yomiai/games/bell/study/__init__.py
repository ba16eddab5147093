"""The analysis board and the puzzles. The server imports only `jobs`: the rest solves."""
