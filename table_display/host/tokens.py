"""Room codes and seat tokens."""

import hashlib
import hmac
from random import Random

from table_display.night.state import Night, Player

# No vowels, so a code never spells a word, and nothing that reads as a digit from the sofa.
_CODE_LETTERS = "BCDFGHJKLMNPQRTVWXYZ"
_CODE_LENGTH = 4
_TOKEN_BYTES = 16


def new_code(chance: Random) -> str:
    return "".join(chance.choices(_CODE_LETTERS, k=_CODE_LENGTH))


def new_token(chance: Random) -> str:
    return chance.randbytes(_TOKEN_BYTES).hex()


def device_of(token: str) -> str:
    """All that the host keeps of a token."""
    return hashlib.sha256(token.encode()).hexdigest()


def is_same(secret: str, offered: str) -> bool:
    return hmac.compare_digest(secret.encode(), offered.encode())


def holder_of(night: Night, token: str) -> Player | None:
    device = device_of(token)
    holders = [player for player in night.players.values() if is_same(player.device, device)]
    return holders[0] if holders else None
