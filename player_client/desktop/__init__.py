"""The laptop client, cardroom-join."""
