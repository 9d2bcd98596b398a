"""How other devices reach the server: its addresses, and the tunnel."""
