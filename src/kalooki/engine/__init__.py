"""Compiled kernels: a faster second reading of the rules, held to the referee by tests.

The players reach them through `native`, or as `webassembly`, in the terms of `interface`. That
module, `limits` and `structs` need the standard library alone. Importing a module of kernels
compiles it, or loads it from the cache. With NUMBA_DISABLE_JIT=1 they run as plain Python, with
every index checked.
"""
