"""The laptop client, `cardroom-join`.

`session` reaches the host, `form` and `play` hold what the player is doing, `layout` turns that into widgets,
`painter` paints them, and `app` routes the mouse and keys to them.
"""

# Before pygame, whose greeting it silences.
import assets  # noqa: F401
