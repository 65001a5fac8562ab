"""Who decides a game: this device, or the host of a linked table."""
