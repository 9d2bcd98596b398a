"""Declaring structs, compiling kernels and caching them. Nothing here knows the game."""
