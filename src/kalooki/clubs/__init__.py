"""A club: its members, its usual game, and the table of the year."""
