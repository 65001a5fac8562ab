"""`pico-hearts play`: the game on the PC."""
