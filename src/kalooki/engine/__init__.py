"""Compiled kernels: a faster second reading of the rules, held to the referee by tests.

Importing a module here compiles it, or loads it from the cache. Only `cache` is free of Numba.
"""
