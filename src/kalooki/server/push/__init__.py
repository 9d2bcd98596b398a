"""Web Push: which services may be posted to, what is said, and sending it."""
