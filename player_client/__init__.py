"""What a player holds: the laptop client and the phone page."""
