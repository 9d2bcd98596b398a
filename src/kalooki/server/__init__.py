"""Routes, sockets, limits and the runner of computer players. Only `/api/` is public."""
