"""All I/O and all secrets: the room, its views, transports, timers and store."""
