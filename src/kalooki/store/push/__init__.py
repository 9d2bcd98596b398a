"""Push subscriptions, and the notifications that wait to be sent to them."""
