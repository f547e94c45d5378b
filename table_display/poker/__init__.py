"""One hand of no-limit Hold'em, as pure functions on frozen values."""
