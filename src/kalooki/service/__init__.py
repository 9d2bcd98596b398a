"""All that a page or a program can ask. Given a log and a way to compute, it needs no HTTP."""
