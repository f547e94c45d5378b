"""The TV. `layout` turns a view into pieces, `motion` moves them, and `painter` paints them."""

# The kit silences pygame's greeting, so it must load before any module here imports pygame.
import assets  # noqa: F401
