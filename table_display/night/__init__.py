"""An evening of poker, as pure functions on frozen values."""
