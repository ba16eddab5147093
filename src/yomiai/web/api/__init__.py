"""The JSON API that every game shares."""
