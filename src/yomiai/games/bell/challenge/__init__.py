"""A challenge (挑戦状): one side's whole game, sealed in a link for a friend to play against."""
