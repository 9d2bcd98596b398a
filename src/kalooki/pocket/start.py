"""What the worker calls once Python is up."""

from typing import Any

from kalooki.players import use_backend
from kalooki.pocket.app import Pocket
from kalooki.pocket.browser_store import Browser
from kalooki.pocket.kernels import WebAssemblyBackend


async def start(browser: Browser, kernels: Any) -> Pocket:
    """`kernels` is a compiled `WebAssembly.Module`."""
    use_backend(WebAssemblyBackend(kernels))
    return Pocket(browser)
