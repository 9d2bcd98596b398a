"""When a test may navigate.

The page drops a closed dialog's entry with `history.back()`, which aborts any navigation that is
under way. These scripts are true once that cannot happen.
"""

# A dialog may close at any moment, on the server's word, so a document that is about to be
# replaced is also kept from going back. With no address, it is about to be reloaded.
READY_TO_LEAVE = """address => {
    if (history.state?.dialog && !document.querySelector("dialog[open], .chatting")) return false;
    const stays = address?.startsWith(location.href.split("#")[0] + "#");
    if (!stays) history.back = () => {};
    return true;
}"""
MATCHES_DIALOGS = (
    """() => !history.state?.dialog === !document.querySelector("dialog[open], .chatting")"""
)
