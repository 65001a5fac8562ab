"""Imported anew to make an empty module for each player, since MicroPython has no `ModuleType`."""
