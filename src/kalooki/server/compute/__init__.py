"""The processes that compute for the server, and each address's fair share of them."""
