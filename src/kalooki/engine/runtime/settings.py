"""What the environment can change about the compiled code. The cache's key includes it."""

import os

# A native search reserves room for the largest case that is possible in theory, because memory that
# is never touched costs nothing. A browser has to allocate it all, so the WebAssembly build asks
# for *compact* searches, which have less room and check that they stay within it.
COMPACT_SWITCH = "KALOOKI_COMPACT_SEARCH"
COMPACT = os.environ.get(COMPACT_SWITCH) == "1"

# Numba's own switch, with which kernels run as plain Python.
INTERPRETED = os.environ.get("NUMBA_DISABLE_JIT", "0") != "0"
