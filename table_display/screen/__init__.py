"""The TV. It draws the public view, and is never sent a hidden card."""
