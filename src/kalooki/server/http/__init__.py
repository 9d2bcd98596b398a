"""The service over HTTP: routes, sockets, the page, and the limits on each address."""
