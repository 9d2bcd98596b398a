"""Ports for programs that must be told one, and may be stopped and started on it again."""

import socket

# Below those that the system hands out, which any connection may take while one stands free.
_PORTS = iter(range(21_000, 32_000))
_claims = []


def free_port():
    """It is this process's for good: other test processes find its UDP twin taken."""
    for port in _PORTS:
        claim = socket.socket(type=socket.SOCK_DGRAM)
        try:
            claim.bind(("127.0.0.1", port))
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            claim.close()
        else:
            _claims.append(claim)
            return port
    raise OSError("no port is free")
