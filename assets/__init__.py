"""Art, sounds and the small Pygame kit that both windows draw with."""
