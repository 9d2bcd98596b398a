"""All that a page or a program can ask. It needs a `Store` and a `Compute`, but no HTTP."""
