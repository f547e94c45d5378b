"""Moves pieces in time, from one picture to the next. It paints nothing."""
