"""Turns the state into widgets on the canvas. Nothing here paints, or needs a window."""
