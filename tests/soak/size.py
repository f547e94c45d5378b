"""`make test` runs a little of each campaign. `make soak` sets this variable, and runs it in full."""

import os

IS_FULL = bool(os.environ.get("CARDROOM_SOAK"))
