"""What the host remembers: earlier hands, replays, the closing reel, receipts and the season."""
