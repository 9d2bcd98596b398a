"""What is stored about people besides their logs."""
