"""Compiled kernels: a second, faster implementation of the rules, tested against the referee.

A *kernel* is a Python function that Numba compiles to machine code. Each folder here imports only
from those before it: `runtime`, `state`, `solver`, `expert`, `luck`. The players call the kernels
through `native`, or in a browser through the module that `webassembly` builds.

Pyodide cannot import Numba, so the modules that only describe data (`parts`, `runtime.structs`,
`state.limits`, `state.game`, `expert.feature_set`, `expert.weights` and both `interface` modules)
use the standard library alone, and no `__init__.py` imports anything.
"""
