"""Art, sounds and the small Pygame kit that both windows draw with.

Import this package before pygame, or pygame greets on stdout. Surfaces that the kit returns are cached and
shared: copy one before changing it.
"""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
