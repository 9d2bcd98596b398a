"""When the server has been running, and who is looking at what."""
