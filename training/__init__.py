"""What produces the expert's weights. Not installed."""
