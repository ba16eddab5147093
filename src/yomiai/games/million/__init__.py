"""The Million Game: a race of dice round a ring, with a battle whenever pieces meet."""
