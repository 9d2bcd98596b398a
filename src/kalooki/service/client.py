"""Who the running request is for, so that computing can be shared fairly among addresses."""

from contextvars import ContextVar

# Empty in the pocket app, which has one client.
client_address: ContextVar[str] = ContextVar("client_address", default="")
