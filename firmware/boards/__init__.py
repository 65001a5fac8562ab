"""One small file for each board."""
