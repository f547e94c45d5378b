"""The cardroom command."""
