"""What each device is shown. A view lists what may be seen; it never copies the state and deletes."""
