"""The expert: guesses about the hidden hands, features, and the networks that value a move."""
