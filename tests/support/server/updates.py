"""What a page makes of its socket's messages."""


def in_full(message, state_before):
    """The message, or the whole state that it stands for if it has only what a move changed."""
    if message["type"] != "move":
        return message
    view = message["state"]["view"]
    view = view | {"history": state_before["view"]["history"] + view["history"]}
    return message | {"type": "state", "state": state_before | message["state"] | {"view": view}}
