"""Why the host cannot do what it was asked."""


class CannotHost(Exception):
    """The message is one plain sentence that says what to do."""
