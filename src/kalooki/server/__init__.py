"""The service over HTTP: routes, sockets, limits and worker processes. Only `/api/` is public."""
