"""Pixels: the panel, the canvas, fonts and card art. Knows no rules."""
