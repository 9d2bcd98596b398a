"""Training the weights of the expert and of the networks that measure luck. It is not installed."""
