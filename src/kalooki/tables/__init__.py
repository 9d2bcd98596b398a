"""A table's life, as events folded into a state. Nothing here does I/O or reads a clock."""
