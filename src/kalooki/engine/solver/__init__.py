"""The exact solver, the rule-based player `normal`, and a simulator of whole deals."""
