"""Gets the game and its saves onto a Pico and off it: over USB, or as a UF2 file."""
