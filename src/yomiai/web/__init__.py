"""The JSON API, the event stream and the pages."""
