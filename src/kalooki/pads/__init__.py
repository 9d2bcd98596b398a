"""A score pad for real cards, as events folded into a state. Nothing here does I/O."""
