"""What is derived from the tables of clubs."""
