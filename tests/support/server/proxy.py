"""A loopback proxy that can stop forwarding without closing anything, as a dead network does."""

import contextlib
import socket
import threading


class Proxy:
    def __init__(self, target):
        self._target, self._sockets = target, []
        self._alive = threading.Event()
        self._alive.set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def go_silent(self):
        self._alive.clear()

    def recover(self):
        """New connections work again; the silenced ones stay open and dead."""
        self._alive = threading.Event()
        self._alive.set()

    def close(self):
        for each in (self._listener, *self._sockets):
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while client := self._listener.accept()[0]:
                try:
                    server = socket.create_connection(("127.0.0.1", self._target))
                except OSError:
                    client.close()
                    continue
                self._sockets += [client, server]
                for ends in ((client, server), (server, client)):
                    threading.Thread(target=_pump, args=(*ends, self._alive), daemon=True).start()


def _pump(source, sink, alive):
    with contextlib.suppress(OSError):
        while data := source.recv(65536):
            if alive.is_set():
                sink.sendall(data)
    if alive.is_set():
        with contextlib.suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
