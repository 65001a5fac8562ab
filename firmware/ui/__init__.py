"""The navigator, what a screen may wait for, and the parts that screens share."""
