"""What each reaction says, on the TV and on every device's buttons."""

from protocol.requests import Reaction

REACTION_LABELS: dict[Reaction, str] = {
    "nice_hand": "Nice hand",
    "ouch": "Ouch",
    "wow": "Wow",
    "show_it": "Show it!",
    "ha": "Ha!",
    "applause": "Applause",
}
